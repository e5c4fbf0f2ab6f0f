CREATE TABLE box_scores (
  Player TEXT,
  Team TEXT,
  Pos TEXT,
  Age INTEGER,
  "Games Played" INTEGER,
  Points INTEGER,
  Rebounds INTEGER,
  Assists INTEGER,
  "Avg Minutes" REAL,
  "Salary ($k)" INTEGER,
  Rookie TEXT
);
INSERT INTO box_scores VALUES
  ('Yusuf Gale', 'Falcons', 'Forward', 36, 20, 1618, 779, 692, 12.64, 2301, 'Y'),
  ('Jonas Thorne', 'Falcons', 'Forward', 33, 19, 561, 749, 516, 4.78, 6768, 'Y'),
  ('Zoe Ueda', 'Sparks', 'Center', 32, 61, 442, 11, 245, 26.03, 757, 'Y'),
  ('Sana Holt', 'Rhinos', 'Forward', 19, 42, 568, 831, 145, 6.7, 5440, 'N'),
  ('Cleo Kemp', 'Sparks', 'Guard', 20, 58, 386, 344, 626, 29.23, 375, 'N'),
  ('Carla Ibarra', 'Sparks', 'Forward', 30, 62, 1900, 238, 677, 33.09, 4432, 'N'),
  ('Greta Rusk', 'Rhinos', 'Forward', 33, 17, 896, 11, 511, 5.68, 3798, 'Y'),
  ('Ada Soler', 'Rhinos', 'Center', 32, 49, 360, 815, 389, 22.09, 2042, 'Y');
