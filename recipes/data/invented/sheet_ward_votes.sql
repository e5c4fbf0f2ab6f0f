CREATE TABLE "Results by ward" (
  Ward TEXT,
  Borough TEXT,
  Electorate INTEGER,
  Green INTEGER,
  Labour INTEGER,
  Conservative INTEGER,
  Independent INTEGER,
  Spoilt INTEGER,
  "Ballots cast" INTEGER,
  "Turnout %" REAL,
  Postal INTEGER
);
INSERT INTO "Results by ward" VALUES
  ('Abbey', 'Westerby', 9449, 697, 1470, 335, 122, 34, 2658, 28.13, 565),
  ('Bridgeton', 'Southwick', 9186, 475, 1632, 1583, 422, 19, 4131, 44.97, 567),
  ('Cross Keys', 'Southwick', 9888, 734, 500, 1487, 288, 23, 3032, 30.66, 887),
  ('Dockside', 'Westerby', 7631, 329, 1790, 597, 292, 13, 3021, 39.59, 354),
  ('Elm Park', 'Northam', 8516, 552, 1447, 1592, 329, 35, 3955, 46.44, 509),
  ('Foundry', 'Northam', 7550, 863, 1592, 1674, 187, 23, 4339, 57.47, 370),
  ('Glebe', 'Southwick', 10685, 932, 849, 1004, 507, 15, 3307, 30.95, 443),
  ('Highfield', 'Northam', 9580, 213, 1378, 1604, 378, 34, 3607, 37.65, 404),
  ('Ironside', 'Northam', 7934, 617, 640, 900, 412, 33, 2602, 32.8, 522),
  ('Kiln Lane', 'Westerby', 8680, 1192, 1543, 1602, 528, 2, 4867, 56.07, 626);
