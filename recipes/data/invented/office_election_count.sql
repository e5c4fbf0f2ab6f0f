CREATE TABLE constituency (
  const_id INTEGER PRIMARY KEY,
  const_name TEXT,
  county TEXT,
  electorate INTEGER,
  turnout_pct REAL
);
INSERT INTO constituency VALUES
  (1, 'Caldwell', 'Harlow', 43120, 71.76),
  (2, 'Ashby North', 'Selby', 80069, 69.13),
  (3, 'Dunmere', 'Renn', 55053, 73.14),
  (4, 'Eastholm', 'Harlow', 42390, 49.46);

CREATE TABLE party (
  party_id INTEGER PRIMARY KEY,
  party_name TEXT,
  leader TEXT,
  founded_in INTEGER
);
INSERT INTO party VALUES
  (1, 'Green Way', 'Uma Thorne', 2015),
  (2, 'Reform Now', 'Uma Pryce', 2016),
  (3, 'Civic Union', 'Uma Wray', 1924),
  (4, 'Labour Front', 'Farid Holt', 1968);

CREATE TABLE nominee (
  nominee_id INTEGER PRIMARY KEY,
  name TEXT,
  stood_in INTEGER REFERENCES constituency(const_id),
  affiliation INTEGER REFERENCES party(party_id),
  votes INTEGER,
  spent INTEGER,
  elected TEXT,
  incumbent TEXT,
  age INTEGER
);
INSERT INTO nominee VALUES
  (1, 'Edda Brook', 2, 3, 4189, 6014, 'Y', 'Y', 42),
  (2, 'Jonas Brook', 1, 1, 10442, 8991, 'Y', 'N', 26),
  (3, 'Farid Ibarra', 1, 2, 2961, 3569, 'N', 'Y', 72),
  (4, 'Otto Alder', 1, 3, 29371, 18919, 'Y', 'N', 35),
  (5, 'Cleo Soler', 1, 3, 2125, 18856, 'N', 'N', 55),
  (6, 'Jonas Alder', 1, 1, 16260, 6690, 'N', 'Y', 25),
  (7, 'Yusuf Yates', 2, 3, 18033, 15087, 'Y', 'Y', 31),
  (8, 'Kira Alder', 2, 2, 27483, 10191, 'Y', 'N', 24);
