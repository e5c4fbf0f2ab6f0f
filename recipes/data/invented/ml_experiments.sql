CREATE TABLE dataset (
  dataset_id INTEGER PRIMARY KEY,
  name TEXT,
  modality TEXT,
  num_examples INTEGER,
  license TEXT
);
INSERT INTO dataset VALUES
  (1, 'Garnet Set', 'text', 128439, 'restricted'),
  (2, 'Beacon Set', 'image', 522401, 'restricted'),
  (3, 'Indigo Set', 'audio', 318472, 'open'),
  (4, 'Pebble Set', 'image', 878510, 'open'),
  (5, 'Drift Set', 'image', 333210, 'restricted'),
  (6, 'Alder Set', 'text', 302842, 'restricted'),
  (7, 'Kestrel Set', 'audio', 548558, 'open'),
  (8, 'Onyx Set', 'audio', 500495, 'open');

CREATE TABLE gpu_node (
  node_id INTEGER PRIMARY KEY,
  hostname TEXT,
  memory_gb INTEGER,
  num_cards INTEGER
);
INSERT INTO gpu_node VALUES
  (1, 'gpu43', 76, 7),
  (2, 'gpu37', 79, 5),
  (3, 'gpu39', 51, 5),
  (4, 'gpu75', 56, 6),
  (5, 'gpu17', 62, 6),
  (6, 'gpu74', 23, 4),
  (7, 'gpu79', 46, 8);

CREATE TABLE run (
  run_id INTEGER PRIMARY KEY,
  run_name TEXT,
  owner TEXT,
  train_set INTEGER,
  test_set INTEGER,
  node_id INTEGER,
  optimizer TEXT,
  epochs INTEGER,
  accuracy REAL,
  avg_loss REAL,
  state TEXT,
  FOREIGN KEY (train_set) REFERENCES dataset (dataset_id),
  FOREIGN KEY (test_set) REFERENCES dataset (dataset_id),
  FOREIGN KEY (node_id) REFERENCES gpu_node (node_id)
);
INSERT INTO run VALUES
  (1, 'Zephyr', 'Otto', 5, 6, 1, 'adam', 77, 72.8, 2.9, 'running'),
  (2, 'Beacon', 'Priya', 7, 5, 2, 'lion', 6, 82.3, 1.0, 'crashed'),
  (3, 'Onyx', 'Ines', 1, 7, 4, 'lion', 58, 97.0, 1.1, 'finished'),
  (4, 'Umber', 'Hugo', 3, 6, 6, 'sgd', 15, 53.4, 0.4, 'finished'),
  (5, 'Juniper', 'Rosa', 4, 6, 4, 'lion', 9, 70.2, 1.4, 'crashed'),
  (6, 'Alder', 'Tessa', 4, 3, 1, 'sgd', 47, 89.1, 1.2, 'finished'),
  (7, 'Nimbus', 'Bram', 2, 6, 3, 'adam', 79, 49.1, 0.1, 'running');
