CREATE TABLE site (
  site_id INTEGER PRIMARY KEY,
  site_name TEXT,
  waiting_list INTEGER,
  water_taps INTEGER
);
INSERT INTO site VALUES
  (1, 'Juniper Gardens', 12, 6),
  (2, 'Alder Gardens', 6, 3),
  (3, 'Lantern Gardens', 4, 10),
  (4, 'Ripple Gardens', 67, 3),
  (5, 'Drift Gardens', 39, 6),
  (6, 'Indigo Gardens', 63, 8);

CREATE TABLE plot (
  plot_id INTEGER PRIMARY KEY,
  site_id INTEGER,
  holder INTEGER,
  size_rods INTEGER,
  annual_rent INTEGER,
  has_shed TEXT,
  FOREIGN KEY (site_id) REFERENCES site (site_id),
  FOREIGN KEY (holder) REFERENCES gardener (gardener_id)
);
INSERT INTO plot VALUES
  (1, 1, NULL, 3, 134, 'no'),
  (2, 2, 4, 7, 74, 'yes'),
  (3, 5, 4, 8, 75, 'yes'),
  (4, 5, 4, 9, 105, 'no'),
  (5, 4, 1, 2, 32, 'yes'),
  (6, 2, 5, 6, 110, 'yes');

CREATE TABLE gardener (
  gardener_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  year_joined INTEGER,
  on_committee TEXT
);
INSERT INTO gardener VALUES
  (1, 'Otto', 'Quarrie', 2012, 'no'),
  (2, 'Quinn', 'Rudd', 2024, 'yes'),
  (3, 'Ines', 'Brisk', 1981, 'no'),
  (4, 'Priya', 'Jarrow', 1988, 'yes'),
  (5, 'Jonas', 'Wexler', 2005, 'yes'),
  (6, 'Greta', 'Galt', 2023, 'no');

CREATE TABLE show_entry (
  gardener_id INTEGER,
  vegetable TEXT,
  weight_g INTEGER,
  place INTEGER,
  show_year INTEGER,
  FOREIGN KEY (gardener_id) REFERENCES gardener (gardener_id)
);
INSERT INTO show_entry VALUES
  (2, 'onion', 9596, 5, 2023),
  (1, 'marrow', 12866, 1, 2022),
  (2, 'leek', 1742, 6, 2025),
  (2, 'onion', 19764, 2, 2025),
  (5, 'onion', 19198, 3, 2024),
  (2, 'onion', 14134, 6, 2025),
  (2, 'leek', 15580, 4, 2021),
  (5, 'onion', 15153, 2, 2025);
