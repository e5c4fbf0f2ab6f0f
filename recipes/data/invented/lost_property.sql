CREATE TABLE desk (
  desk_id INTEGER PRIMARY KEY,
  station TEXT,
  clerk TEXT,
  phone TEXT
);
INSERT INTO desk VALUES
  (1, 'Garnet Junction', 'Quinn Varga', '555-0188'),
  (2, 'Umber Junction', 'Greta Varga', '555-0180'),
  (3, 'Quill Junction', 'Rosa Galt', '555-0152'),
  (4, 'Kestrel Junction', 'Jonas Selwin', '555-0151'),
  (5, 'Nimbus Junction', 'Greta Norvik', '555-0106'),
  (6, 'Ember Junction', 'Greta Tarn', '555-0158');

CREATE TABLE item (
  item_id INTEGER PRIMARY KEY,
  desk_id INTEGER,
  category TEXT,
  description TEXT,
  found_on TEXT,
  est_value INTEGER,
  FOREIGN KEY (desk_id) REFERENCES desk (desk_id)
);
INSERT INTO item VALUES
  (1, 3, 'umbrella', 'red folding', '2019-02-02', 499),
  (2, 3, 'umbrella', 'black leather', '2020-10-21', 599),
  (3, 5, 'wallet', 'cracked black case', '2019-09-25', 135),
  (4, 4, 'umbrella', 'blue with stripes', '2021-01-06', 254),
  (5, 5, 'umbrella', 'blue with stripes', '2022-02-05', 514),
  (6, 4, 'wallet', 'red folding', '2022-06-13', 257),
  (7, 4, 'wallet', 'red folding', '2020-01-20', 76),
  (8, 2, 'phone', 'red folding', '2019-01-10', 265);

CREATE TABLE claimant (
  claimant_id INTEGER PRIMARY KEY,
  name TEXT,
  email TEXT,
  city TEXT
);
INSERT INTO claimant VALUES
  (1, 'Zeno Ivers', 'edith@example.org', 'Denver'),
  (2, 'Kira Farrowe', 'quinn@example.org', 'Tampa'),
  (3, 'Rosa Rudd', 'tessa@example.org', 'Bergen'),
  (4, 'Hugo Aldren', 'jonas@example.org', 'Denver'),
  (5, 'Dario Quarrie', 'wim@example.org', 'Tampa'),
  (6, 'Greta Ivers', 'kira@example.org', 'Bergen'),
  (7, 'Otto Corvale', 'lars@example.org', 'Tampa');

CREATE TABLE claim (
  item_id INTEGER,
  claimant_id INTEGER,
  claimed_on TEXT,
  upheld INTEGER,
  fee INTEGER,
  FOREIGN KEY (item_id) REFERENCES item (item_id),
  FOREIGN KEY (claimant_id) REFERENCES claimant (claimant_id)
);
INSERT INTO claim VALUES
  (5, 3, '2025-07-27', 1, 17),
  (5, 1, '2023-02-05', 1, 9),
  (2, 5, '2023-04-24', 1, 16),
  (7, 2, '2025-12-05', 0, 0),
  (2, 1, '2022-09-28', 1, 4),
  (6, 4, '2020-11-01', 1, 0),
  (6, 2, '2021-02-05', 1, 11),
  (2, 2, '2025-05-25', 0, 8);
