CREATE TABLE gallery (
  gal_no INTEGER PRIMARY KEY,
  gal_name TEXT,
  floor_no INTEGER,
  num_of_guards INTEGER
);
INSERT INTO gallery VALUES
  (1, 'Cobalt Room', 3, 2),
  (2, 'Juniper Room', 2, 1),
  (3, 'Lantern Room', 3, 0),
  (4, 'Umber Room', 3, 5),
  (5, 'Drift Room', 3, 4),
  (6, 'Fable Room', 2, 3),
  (7, 'Ember Room', 0, 0);

CREATE TABLE clockmaker (
  cm_id INTEGER PRIMARY KEY,
  cm_name TEXT,
  nationality TEXT,
  birth_yr INTEGER,
  death_yr INTEGER
);
INSERT INTO clockmaker VALUES
  (1, 'Quinn Farrowe', 'Dutch', 1721, 1897),
  (2, 'Ines Marrin', 'Swiss', 1861, 1924),
  (3, 'Edith Norvik', 'English', 1609, 1887),
  (4, 'Ada Galt', 'Dutch', 1793, 1898),
  (5, 'Rosa Selwin', 'Dutch', 1650, 1928),
  (6, 'Tessa Dunmoor', 'Swiss', 1748, 1896),
  (7, 'Noor Quarrie', 'Swiss', 1687, 1929),
  (8, 'Otto Wexler', 'English', 1830, 1946);

CREATE TABLE clock (
  inv_no TEXT PRIMARY KEY,
  descr TEXT,
  cm_id INTEGER,
  gal_no INTEGER,
  made_yr INTEGER,
  running TEXT,
  insured_val INTEGER,
  FOREIGN KEY (cm_id) REFERENCES clockmaker (cm_id),
  FOREIGN KEY (gal_no) REFERENCES gallery (gal_no)
);
INSERT INTO clock VALUES
  ('CK80', 'gilt carriage clock', 4, 4, 1888, 'Y', 7333),
  ('CK38', 'oak longcase', 5, 6, 1887, 'Y', 73703),
  ('CK27', 'gilt carriage clock', 2, 4, 1693, 'N', 389067),
  ('CK46', 'gilt carriage clock', 1, 5, 1871, 'N', 398645),
  ('CK24', 'oak longcase', 5, 4, 1672, 'N', 9585),
  ('CK86', 'gilt mantel clock', 7, 5, 1721, 'N', 307608),
  ('CK66', 'marine chronometer', 1, 4, 1824, 'N', 207517);

CREATE TABLE winding (
  inv_no TEXT,
  wound_by TEXT,
  wound_on DATE,
  drift_sec INTEGER,
  FOREIGN KEY (inv_no) REFERENCES clock (inv_no)
);
INSERT INTO winding VALUES
  ('CK46', 'Wim', '2019-02-27', 121),
  ('CK27', 'Rosa', '2025-09-07', 129),
  ('CK38', 'Priya', '2020-02-12', 173),
  ('CK80', 'Ines', '2021-01-09', 110),
  ('CK46', 'Edith', '2025-10-03', 49),
  ('CK24', 'Sami', '2021-03-11', 85);
