CREATE TABLE cell_design (
  design_id INTEGER PRIMARY KEY,
  codename TEXT,
  chemistry TEXT,
  format TEXT,
  rated_mah INTEGER,
  designer TEXT
);
INSERT INTO cell_design VALUES
  (1, 'Quill', 'LFP', 'pouch', 3109, 'Sami Ivers'),
  (2, 'Zephyr', 'sodium', 'prismatic', 4228, 'Zeno Dunmoor'),
  (3, 'Onyx', 'sodium', 'cylinder', 3965, 'Tessa Selwin'),
  (4, 'Cobalt', 'sodium', 'pouch', 4406, 'Hugo Varga'),
  (5, 'Pebble', 'NMC', 'prismatic', 7733, 'Priya Elvik'),
  (6, 'Harbor', 'NMC', 'prismatic', 2134, 'Otto Ivers');

CREATE TABLE chamber (
  chamber_id INTEGER PRIMARY KEY,
  label TEXT,
  temp_c INTEGER,
  humidity INTEGER
);
INSERT INTO chamber VALUES
  (1, 'CH70', 52, 50),
  (2, 'CH16', 2, 76),
  (3, 'CH46', 56, 71),
  (4, 'CH55', 27, 79),
  (5, 'CH76', 45, 10),
  (6, 'CH34', 34, 82),
  (7, 'CH18', 34, 65);

CREATE TABLE trial (
  trial_id INTEGER PRIMARY KEY,
  design_id INTEGER,
  chamber_id INTEGER,
  cycles INTEGER,
  start_mah INTEGER,
  end_mah INTEGER,
  failure_mode TEXT,
  ended DATE,
  FOREIGN KEY (design_id) REFERENCES cell_design (design_id),
  FOREIGN KEY (chamber_id) REFERENCES chamber (chamber_id)
);
INSERT INTO trial VALUES
  (1, 1, 4, 1721, 4325, 2588, 'swelling', NULL),
  (2, 2, 1, 4165, 6604, 1117, 'swelling', '2021-06-11'),
  (3, 4, 1, 5170, 6281, 1271, 'fade', '2024-10-15'),
  (4, 2, 4, 5431, 4721, 2956, 'fade', '2020-12-14'),
  (5, 5, 4, 2138, 5255, 1373, 'swelling', '2024-04-20'),
  (6, 2, 3, 4240, 6776, 2997, 'swelling', '2023-03-09'),
  (7, 3, 1, 4710, 8620, 2238, 'short', '2024-11-22'),
  (8, 1, 3, 4477, 5244, 1094, 'swelling', '2025-02-05');
