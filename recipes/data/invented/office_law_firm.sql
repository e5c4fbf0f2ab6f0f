CREATE TABLE lawyer (
  lawyer_no INTEGER PRIMARY KEY,
  name TEXT,
  rank TEXT,
  rate_per_hour INTEGER,
  mentor INTEGER REFERENCES lawyer(lawyer_no)
);
INSERT INTO lawyer VALUES
  (1, 'Ada Lindt', 'partner', 399, 6),
  (2, 'Jonas Soler', 'associate', 464, 7),
  (3, 'Cleo Soler', 'associate', 329, 6),
  (4, 'Jonas Eriks', 'trainee', 592, 5),
  (5, 'Otto Joshi', 'trainee', 122, 7),
  (6, 'Hugo Castell', 'trainee', 119, 4),
  (7, 'Otto Okoro', 'partner', 322, 4),
  (8, 'Pia Kemp', 'partner', 400, 3);

CREATE TABLE client (
  client_no INTEGER PRIMARY KEY,
  name TEXT,
  sector TEXT,
  country TEXT
);
INSERT INTO client VALUES
  (1, 'Eriks Partners', 'energy', 'Norway'),
  (2, 'Voss Group', 'retail', 'Canada'),
  (3, 'Joshi Partners', 'retail', 'Norway'),
  (4, 'Castell Group', 'banking', 'Kenya'),
  (5, 'Quill Supply', 'banking', 'France');

CREATE TABLE matter (
  matter_no INTEGER PRIMARY KEY,
  caption TEXT,
  for_client INTEGER REFERENCES client(client_no),
  practice_area TEXT,
  opened TEXT,
  closed DATE
);
INSERT INTO matter VALUES
  (1, 'Tax appeal', 2, 'corporate', '2021-03-03', '2022-03-23'),
  (2, 'Merger review', 3, 'corporate', '2024-11-20', '2022-03-02'),
  (3, 'Lease dispute', 2, 'property', '2022-08-19', '2025-12-05'),
  (4, 'Patent filing', 3, 'property', '2025-01-18', '2023-04-27'),
  (5, 'Supply dispute', 3, 'tax', '2023-04-05', NULL);

CREATE TABLE time_entry (
  entry_no INTEGER PRIMARY KEY,
  worked_by INTEGER REFERENCES lawyer(lawyer_no),
  matter INTEGER REFERENCES matter(matter_no),
  work_date DATE,
  hours REAL,
  billable TEXT
);
INSERT INTO time_entry VALUES
  (1, 5, 4, '2023-03-18', 4.49, 'N'),
  (2, 3, 3, '2025-06-28', 4.94, 'N'),
  (3, 2, 4, '2021-10-18', 2.72, 'N'),
  (4, 1, 4, '2020-09-16', 8.23, 'N'),
  (5, 4, 2, '2024-07-22', 6.89, 'Y'),
  (6, 2, 1, '2025-03-15', 4.79, 'N'),
  (7, 2, 3, '2025-08-23', 2.85, 'N'),
  (8, 1, 1, '2020-01-24', 1.93, 'N');
