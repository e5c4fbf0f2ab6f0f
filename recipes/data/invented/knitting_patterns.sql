CREATE TABLE designers (
  designer_id INTEGER PRIMARY KEY,
  username TEXT,
  real_name TEXT,
  followers INTEGER,
  country TEXT
);
INSERT INTO designers VALUES
  (1, 'Pebble', 'Kira Norvik', 24695, 'Germany'),
  (2, 'Harbor', 'Sami Marrin', 24987, 'Poland'),
  (3, 'Zephyr', 'Vera Farrowe', 14709, 'Brazil'),
  (4, 'Alder', 'Kira Varga', 47482, 'Brazil'),
  (5, 'Cobalt', 'Ines Brisk', 14479, 'Germany'),
  (6, 'Thistle', 'Cleo Galt', 35099, 'Poland'),
  (7, 'Beacon', 'Cleo Corvale', 27897, 'Brazil'),
  (8, 'Garnet', 'Wim Elvik', 9148, 'Germany');

CREATE TABLE yarns (
  yarn_id INTEGER PRIMARY KEY,
  yarn_name TEXT,
  fibre TEXT,
  metres_per_ball INTEGER,
  ball_price REAL
);
INSERT INTO yarns VALUES
  (1, 'Kestrel Soft', 'cotton', 217, 3.2),
  (2, 'Fable Soft', 'merino', 128, 4.6),
  (3, 'Willow Soft', 'alpaca', 334, 11.7),
  (4, 'Cobalt Soft', 'alpaca', 332, 9.3),
  (5, 'Lantern Soft', 'merino', 171, 13.8),
  (6, 'Garnet Soft', 'merino', 284, 17.2),
  (7, 'Drift Soft', 'alpaca', 364, 17.3),
  (8, 'Quill Soft', 'alpaca', 261, 11.5);

CREATE TABLE patterns (
  pattern_id INTEGER PRIMARY KEY,
  pattern_name TEXT,
  author INTEGER,
  suggested_yarn INTEGER,
  skill TEXT,
  balls_needed INTEGER,
  is_free INTEGER,
  times_downloaded INTEGER,
  FOREIGN KEY (author) REFERENCES designers (designer_id),
  FOREIGN KEY (suggested_yarn) REFERENCES yarns (yarn_id)
);
INSERT INTO patterns VALUES
  (1, 'Cable Hat', 2, 2, 'intermediate', 12, 1, 8599),
  (2, 'Cable Socks', 1, 2, 'beginner', 7, 0, 8520),
  (3, 'Baby Blanket', 1, 5, 'expert', 13, 1, 3088),
  (4, 'Lace Shawl', 7, 1, 'expert', 6, 0, 4628),
  (5, 'Fisher Jumper', 5, 7, 'beginner', 9, 0, 5496);
