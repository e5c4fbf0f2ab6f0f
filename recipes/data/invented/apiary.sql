CREATE TABLE keeper (
  keeper_id INTEGER PRIMARY KEY,
  name TEXT,
  age INTEGER,
  town TEXT,
  certified TEXT
);
INSERT INTO keeper VALUES
  (1, 'Wim Tarn', 48, 'Cork', 'N'),
  (2, 'Ada Rudd', 40, 'Bergen', 'Y'),
  (3, 'Umar Kestrin', 55, 'Cork', 'Y'),
  (4, 'Kira Brisk', 54, 'Denver', 'Y'),
  (5, 'Cleo Hollin', 67, 'Denver', 'N'),
  (6, 'Ada Aldren', 25, 'Leeds', 'Y'),
  (7, 'Tessa Norvik', 46, 'Bergen', 'N'),
  (8, 'Kira Quarrie', 73, 'Porto', 'N');

CREATE TABLE hive (
  hive_id INTEGER PRIMARY KEY,
  label TEXT,
  style TEXT,
  num_frames INTEGER,
  tended_by INTEGER,
  installed DATE,
  FOREIGN KEY (tended_by) REFERENCES keeper (keeper_id)
);
INSERT INTO hive VALUES
  (1, 'Nimbus', 'Warre', 23, 2, '2024-12-21'),
  (2, 'Garnet', 'Langstroth', 17, 5, '2025-07-20'),
  (3, 'Ripple', 'Top Bar', 14, 1, '2025-05-12'),
  (4, 'Harbor', 'Langstroth', 12, 3, '2022-10-07'),
  (5, 'Cobalt', 'Top Bar', 22, 2, '2022-07-01'),
  (6, 'Fable', 'Top Bar', 12, 1, '2020-05-15'),
  (7, 'Onyx', 'Langstroth', 29, 2, '2019-12-07'),
  (8, 'Quill', 'Langstroth', 15, 7, '2019-11-08');

CREATE TABLE harvest (
  harvest_id INTEGER PRIMARY KEY,
  hive_id INTEGER,
  kg REAL,
  flower TEXT,
  harvest_date DATE,
  FOREIGN KEY (hive_id) REFERENCES hive (hive_id)
);
INSERT INTO harvest VALUES
  (1, 1, 8.3, 'lime', '2024-02-14'),
  (2, 6, 32.0, 'lime', '2025-09-28'),
  (3, 4, 15.4, 'lime', '2023-12-20'),
  (4, 6, 22.3, 'heather', '2023-07-13'),
  (5, 4, 9.8, 'heather', '2023-12-27'),
  (6, 4, 30.4, 'clover', '2025-06-13');
