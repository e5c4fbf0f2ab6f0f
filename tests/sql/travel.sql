CREATE TABLE port (id INTEGER PRIMARY KEY, name TEXT, country TEXT, depth TEXT, "open all year" TEXT);
CREATE TABLE crew (id INTEGER PRIMARY KEY, name TEXT, boss INTEGER REFERENCES crew, sex TEXT);
CREATE TABLE trip (
    id INTEGER PRIMARY KEY, code TEXT, origin INTEGER REFERENCES port, destination INTEGER REFERENCES port,
    skipper INTEGER REFERENCES crew, fare REAL, seats INTEGER, sailed DATETIME
);
CREATE TABLE trip_stop (trip_id INTEGER REFERENCES trip, minutes INTEGER);
CREATE TABLE "order" ("group" TEXT, town TEXT);
INSERT INTO port VALUES
    (1, 'Cork', 'Ireland', '12', 'Y'), (2, 'Sligo', 'IRELAND', '9', 'N'), (3, 'Porto', 'Portugal', '100', 'Y'),
    (4, 'Split', 'Croatia', '', 'N');
INSERT INTO crew VALUES (1, 'Captain', NULL, 'F'), (2, 'Mate', 1, 'M'), (3, 'Deckhand', 2, 'F');
INSERT INTO trip VALUES
    (1, 'AB-104', 1, 2, 1, 20, 25000, '2023-05-01 09:00:00'), (2, 'CD-200', 2, 3, 1, 50, 2000, '2024-01-09 17:30:00'),
    (3, 'EF-300', 1, 3, 2, 80, 3, '2024-07-30 08:00:00'), (4, 'GH-400', 3, 1, 1, NULL, 40, '2024-08-02 12:00:00');
INSERT INTO trip_stop VALUES (1, 10), (1, 20), (2, 15), (3, 1);
INSERT INTO "order" VALUES ('first', 'Cork'), ('second', 'Lyon');
