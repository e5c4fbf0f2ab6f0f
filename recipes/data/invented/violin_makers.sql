CREATE TABLE luthier (
  luthier_id INTEGER PRIMARY KEY,
  name TEXT,
  workshop_city TEXT,
  born INTEGER,
  trained_by INTEGER,
  FOREIGN KEY (trained_by) REFERENCES luthier (luthier_id)
);
INSERT INTO luthier VALUES
  (1, 'Yara Galt', 'Dayton', 1953, 3),
  (2, 'Vera Wexler', 'Dayton', 1982, 4),
  (3, 'Rosa Tarn', 'Dayton', 1954, 1),
  (4, 'Wim Aldren', 'Perth', 1995, 3),
  (5, 'Sami Norvik', 'Osaka', 1982, 5),
  (6, 'Lars Corvale', 'Perth', 1936, 3),
  (7, 'Zeno Oster', 'Osaka', 1970, 2);

CREATE TABLE instrument (
  instrument_id INTEGER PRIMARY KEY,
  nickname TEXT,
  type TEXT,
  made_by INTEGER,
  year INTEGER,
  top_wood TEXT,
  back_wood TEXT,
  valuation INTEGER,
  FOREIGN KEY (made_by) REFERENCES luthier (luthier_id)
);
INSERT INTO instrument VALUES
  (1, 'Pebble', 'viola', 5, 1979, 'cedar', 'willow', 22689),
  (2, 'Nimbus', 'cello', 3, 1980, 'cedar', 'maple', 55797),
  (3, 'Umber', 'violin', 2, 2008, 'cedar', 'willow', 44271),
  (4, 'Saffron', 'viola', 2, 2012, 'cedar', 'poplar', 34966),
  (5, 'Ripple', 'violin', 4, 1980, 'cedar', 'willow', 62107),
  (6, 'Zephyr', 'cello', 5, 1962, 'spruce', 'willow', 69046),
  (7, 'Beacon', 'cello', 3, 2005, 'spruce', 'poplar', 13316);

CREATE TABLE player (
  player_id INTEGER PRIMARY KEY,
  name TEXT,
  ensemble TEXT,
  age INTEGER
);
INSERT INTO player VALUES
  (1, 'Hugo Quarrie', 'Meadow Quartet', 45),
  (2, 'Lars Jarrow', 'Harbor Quartet', 18),
  (3, 'Jonas Norvik', 'Umber Quartet', 58),
  (4, 'Quinn Lomax', 'Saffron Quartet', 46),
  (5, 'Otto Aldren', 'Beacon Quartet', 17),
  (6, 'Ines Rudd', 'Indigo Quartet', 25),
  (7, 'Dario Wexler', 'Alder Quartet', 47),
  (8, 'Ada Lomax', 'Thistle Quartet', 69);

CREATE TABLE lending (
  instrument_id INTEGER,
  player_id INTEGER,
  from_year INTEGER,
  months INTEGER,
  FOREIGN KEY (instrument_id) REFERENCES instrument (instrument_id),
  FOREIGN KEY (player_id) REFERENCES player (player_id)
);
INSERT INTO lending VALUES
  (4, 4, 2010, 24),
  (4, 7, 2022, 3),
  (6, 1, 2014, 44),
  (3, 4, 2017, 9),
  (1, 5, 2015, 23),
  (5, 2, 2005, 10),
  (4, 4, 2011, 39),
  (4, 4, 2019, 46);
