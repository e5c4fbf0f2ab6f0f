CREATE TABLE flavour (
  flav_id INTEGER PRIMARY KEY,
  flavour TEXT,
  dairy_free TEXT,
  scoop_price REAL,
  launched INTEGER
);
INSERT INTO flavour VALUES
  (1, 'Choc Chip', 'N', 2.1, 1997),
  (2, 'Pistachio', 'Y', 1.9, 2017),
  (3, 'Mint Chip', 'Y', 3.1, 2010),
  (4, 'Vanilla', 'Y', 2.0, 2004),
  (5, 'Mango', 'Y', 1.2, 2024);

CREATE TABLE van (
  van_no INTEGER PRIMARY KEY,
  driver TEXT,
  chime TEXT,
  patch TEXT
);
INSERT INTO van VALUES
  (1, 'Sami Tarn', 'Waltz', 'Estate'),
  (2, 'Hugo Wexler', 'Waltz', 'Park'),
  (3, 'Quinn Kestrin', 'Greensleeves', 'Estate'),
  (4, 'Ines Selwin', 'Polka', 'Beach'),
  (5, 'Hugo Jarrow', 'Waltz', 'Beach'),
  (6, 'Sami Aldren', 'Greensleeves', 'Beach'),
  (7, 'Wim Wexler', 'Waltz', 'Beach');

CREATE TABLE day_sales (
  van_no INTEGER,
  flav_id INTEGER,
  sale_day DATE,
  scoops INTEGER,
  max_temp INTEGER,
  FOREIGN KEY (van_no) REFERENCES van (van_no),
  FOREIGN KEY (flav_id) REFERENCES flavour (flav_id)
);
INSERT INTO day_sales VALUES
  (6, 1, '2020-08-15', 132, 30),
  (5, 1, '2023-12-21', 163, 14),
  (4, 4, '2019-11-16', 297, 17),
  (5, 1, '2025-03-13', 326, 12),
  (4, 1, '2019-09-17', 298, 28),
  (4, 3, '2024-08-09', 198, 35),
  (4, 2, '2021-05-11', 339, 22),
  (1, 2, '2020-05-13', 376, 27);
