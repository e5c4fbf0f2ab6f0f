CREATE TABLE press (
  press_id INTEGER PRIMARY KEY,
  model TEXT,
  technology TEXT,
  sheets_per_hour INTEGER,
  purchase_year INTEGER
);
INSERT INTO press VALUES
  (1, 'PX33', 'digital', 2360, 1998),
  (2, 'PX36', 'offset', 17918, 2023),
  (3, 'PX66', 'letterpress', 12008, 2014),
  (4, 'PX24', 'digital', 2590, 2012),
  (5, 'PX22', 'digital', 371, 2016),
  (6, 'PX55', 'digital', 9278, 2002),
  (7, 'PX35', 'offset', 2480, 2023);

CREATE TABLE paper (
  paper_id INTEGER PRIMARY KEY,
  paper_name TEXT,
  gsm INTEGER,
  finish TEXT,
  recycled TEXT
);
INSERT INTO paper VALUES
  (1, 'Fable Stock', 158, 'silk', 'yes'),
  (2, 'Lantern Stock', 285, 'silk', 'yes'),
  (3, 'Cobalt Stock', 84, 'gloss', 'yes'),
  (4, 'Drift Stock', 137, 'silk', 'no'),
  (5, 'Nimbus Stock', 275, 'matt', 'no'),
  (6, 'Indigo Stock', 201, 'matt', 'yes'),
  (7, 'Quill Stock', 127, 'matt', 'no'),
  (8, 'Zephyr Stock', 390, 'matt', 'yes');

CREATE TABLE print_job (
  job_no INTEGER PRIMARY KEY,
  customer TEXT,
  product TEXT,
  press_id INTEGER,
  paper_id INTEGER,
  copies INTEGER,
  pages INTEGER,
  quote INTEGER,
  final_price INTEGER,
  FOREIGN KEY (press_id) REFERENCES press (press_id),
  FOREIGN KEY (paper_id) REFERENCES paper (paper_id)
);
INSERT INTO print_job VALUES
  (1, 'Garnet Ltd', 'booklet', 2, 3, 41462, 27, 2505, 6419),
  (2, 'Umber Ltd', 'booklet', 4, 1, 31972, 66, 228, 2794),
  (3, 'Ember Ltd', 'flyer', 6, 6, 15611, 51, 2135, 1782),
  (4, 'Onyx Ltd', 'poster', 5, 1, 7064, 63, 2461, 1485),
  (5, 'Ripple Ltd', 'poster', 3, 2, 30591, 92, 1970, 2260),
  (6, 'Alder Ltd', 'booklet', 3, 6, 23716, 45, 5209, 2610);
