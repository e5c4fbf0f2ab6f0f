CREATE TABLE calls (
  call_id INTEGER PRIMARY KEY,
  agent TEXT,
  queue TEXT,
  call_date TEXT,
  wait_secs INTEGER,
  talk_secs INTEGER,
  wrap_secs INTEGER,
  abandoned INTEGER,
  csat INTEGER,
  direction TEXT,
  n_transfers INTEGER
);
INSERT INTO calls VALUES
  (1, 'Mina Rusk', 'sales', '2020-04-18', 206, 1380, 57, 1, 1, 'inbound', 3),
  (2, 'Otto Castell', 'technical', '2021-05-16', 239, 1688, 87, 1, 5, 'outbound', 1),
  (3, 'Carla Holt', 'returns', '2022-07-27', 208, 552, 54, 1, 2, 'outbound', 2),
  (4, 'Mina Castell', 'returns', '2022-11-19', 410, 1306, 6, 0, 1, 'inbound', 1),
  (5, 'Sana Pryce', 'sales', '2020-12-24', 439, 1222, 37, 0, 5, 'inbound', 1),
  (6, 'Ines Gale', 'sales', '2021-01-04', 157, 611, 22, 1, 3, 'outbound', 0),
  (7, 'Zoe Nakata', 'technical', '2021-11-25', 155, 256, 32, 1, 2, 'inbound', 3),
  (8, 'Greta Farrow', 'returns', '2024-05-08', 108, 103, 148, 1, NULL, 'outbound', 3);
