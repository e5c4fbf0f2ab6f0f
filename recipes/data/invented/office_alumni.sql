CREATE TABLE faculty (
  faculty_id INTEGER PRIMARY KEY,
  title TEXT,
  dean TEXT,
  established INTEGER
);
INSERT INTO faculty VALUES
  (1, 'Law', 'Ravi Eriks', 1934),
  (2, 'Arts', 'Greta Moreau', 1917),
  (3, 'Medicine', 'Tessa Nakata', 1925),
  (4, 'Engineering', 'Edda Moreau', 1917);

CREATE TABLE alum (
  alum_id INTEGER PRIMARY KEY,
  given_name TEXT,
  family_name TEXT,
  graduated_from INTEGER REFERENCES faculty(faculty_id),
  class_of INTEGER,
  gpa REAL,
  lives_in TEXT,
  employer INTEGER REFERENCES organisation(org_id),
  salary INTEGER
);
INSERT INTO alum VALUES
  (1, 'Kira', 'Dunmore', 2, 1999, 3.39, 'Leeds', 4, 196830),
  (2, 'Wen', 'Yates', 1, 1998, 3.6, 'Austin', 2, 60800),
  (3, 'Mina', 'Joshi', 1, 1992, 2.89, 'Osaka', 2, 67985),
  (4, 'Greta', 'Kemp', 2, 2010, 3.6, 'Osaka', 1, 201786),
  (5, 'Zoe', 'Voss', 2, 1985, 3.33, 'Austin', 1, 78854),
  (6, 'Edda', 'Gale', 2, 1993, 2.58, 'Austin', 4, 173256),
  (7, 'Uma', 'Moreau', 1, 1981, 3.29, 'Denver', 2, 64834),
  (8, 'Cleo', 'Pryce', 3, 1999, 3.38, 'Denver', NULL, 25507);

CREATE TABLE organisation (
  org_id INTEGER PRIMARY KEY,
  title TEXT,
  industry TEXT,
  size INTEGER
);
INSERT INTO organisation VALUES
  (1, 'Ibarra Supply', 'finance', 26276),
  (2, 'Brook Labs', 'finance', 49412),
  (3, 'Moreau Group', 'government', 39565),
  (4, 'Castell Partners', 'government', 43380),
  (5, 'Eriks Group', 'media', 10835);

CREATE TABLE reunion (
  reunion_id INTEGER PRIMARY KEY,
  theme TEXT,
  held_on DATE,
  ticket_cost INTEGER
);
INSERT INTO reunion VALUES
  (1, 'Summer Ball', '2022-06-11', 67),
  (2, 'Founders Day', '2025-08-15', 118),
  (3, 'Careers Night', '2024-08-12', 72),
  (4, 'Quiz Evening', '2020-12-01', 66);

CREATE TABLE rsvp (
  alum_id INTEGER REFERENCES alum(alum_id),
  reunion_id INTEGER REFERENCES reunion(reunion_id),
  num_guests INTEGER
);
INSERT INTO rsvp VALUES
  (2, 2, 2),
  (2, 1, 3),
  (3, 1, 4),
  (2, 3, 3),
  (3, 1, 2),
  (7, 3, 4),
  (7, 1, 3),
  (4, 2, 3);
