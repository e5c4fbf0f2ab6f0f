CREATE TABLE VILLAGE (
  VIL_ID INTEGER PRIMARY KEY,
  VIL_NAME TEXT,
  HOUSEHOLDS INTEGER,
  VICAR TEXT,
  DIOCESE TEXT
);
INSERT INTO VILLAGE VALUES
  (1, 'Kelso Cross', 350, 'Pavel Dunne', 'Wexcombe'),
  (2, 'Selby Cross', 746, 'Jonas Walsh', 'Selby'),
  (3, 'Thistle Cross', 1314, 'Odile Eklund', 'Elmstead'),
  (4, 'Marble Cross', 1337, 'Umar Tanaka', 'Wexcombe'),
  (5, 'Willow Cross', 67, 'Farid Kovac', 'Wexcombe'),
  (6, 'Clover Cross', 1186, 'Odile Okafor', 'Thornby'),
  (7, 'Onyx Cross', 1084, 'Zoltan Gruber', 'Elmstead'),
  (8, 'Zephyr Cross', 833, 'Nuno Walsh', 'Wexcombe'),
  (9, 'Hazel Cross', 475, 'Vera Eklund', 'Selby'),
  (10, 'Nimbus Cross', 333, 'Elif Tanaka', 'Elmstead'),
  (11, 'Meadow Cross', 1422, 'Greta Okafor', 'Oakham');

CREATE TABLE FETE (
  FETE_ID INTEGER PRIMARY KEY,
  VIL_ID INTEGER REFERENCES VILLAGE(VIL_ID),
  FETE_NAME TEXT,
  HELD DATE,
  GATE_COUNT INTEGER,
  CAUSE TEXT,
  ENTRY_FEE INTEGER
);
INSERT INTO FETE VALUES
  (1, 9, 'Meadow Fair', '2023-06-10', 2698, 'school', 2),
  (2, 2, 'Oakham Fair', '2022-04-27', 389, 'roof', 4),
  (3, 1, 'Corwen Fair', '2024-11-03', 2248, 'school', 7),
  (4, 10, 'Dunmore Fair', '2021-02-27', 1062, 'hospice', 5),
  (5, 8, 'Wexcombe Fair', '2021-12-13', 175, 'roof', 2),
  (6, 8, 'Harlow Fair', '2024-03-27', 2671, 'hospice', 8),
  (7, 5, 'Marden Fair', '2023-03-14', 1031, 'hospice', 6),
  (8, 1, 'Kelso Fair', '2022-01-11', 2258, 'roof', 0),
  (9, 5, 'Penrith Fair', '2022-07-05', 2037, 'roof', 8),
  (10, 6, 'Selby Fair', '2022-10-23', 2925, 'hospice', 0);

CREATE TABLE HELPER (
  HELPER_ID INTEGER PRIMARY KEY,
  HELPER_NAME TEXT,
  AGE INTEGER,
  VIL_ID INTEGER REFERENCES VILLAGE(VIL_ID)
);
INSERT INTO HELPER VALUES
  (1, 'Jonas Silva', 15, 4),
  (2, 'Ada Silva', 73, 1),
  (3, 'Rosa Gruber', 64, 6),
  (4, 'Tova Eklund', 73, 5),
  (5, 'Zoltan Petrov', 15, 2),
  (6, 'Bram Silva', 42, 7),
  (7, 'Pavel Ito', 73, 9),
  (8, 'Yara Abara', 28, 4),
  (9, 'Dmitri Fofana', 46, 5);

CREATE TABLE STALL (
  STALL_ID INTEGER PRIMARY KEY,
  FETE_ID INTEGER REFERENCES FETE(FETE_ID),
  HELPER_ID INTEGER REFERENCES HELPER(HELPER_ID),
  ATTRACTION TEXT,
  TAKINGS INTEGER,
  EXPENSES INTEGER
);
INSERT INTO STALL VALUES
  (1, 9, 4, 'plants', 736, 55),
  (2, 2, 3, 'coconut shy', 26, 128),
  (3, 9, 1, 'plants', 254, 94),
  (4, 6, 5, 'cakes', 335, 85),
  (5, 4, 4, 'cakes', 106, 58),
  (6, 6, 5, 'coconut shy', 840, 156),
  (7, 2, 1, 'cakes', 770, 168),
  (8, 8, 4, 'plants', 896, 174),
  (9, 1, 6, 'plants', 133, 164),
  (10, 2, 3, 'tombola', 610, 100),
  (11, 2, 2, 'tombola', 139, 101),
  (12, 2, 5, 'plants', 763, 172),
  (13, 6, 4, 'tombola', 538, 97),
  (14, 4, 6, 'coconut shy', 814, 16),
  (15, 6, 6, 'cakes', 588, 117),
  (16, 1, 5, 'tombola', 311, 8),
  (17, 6, 3, 'coconut shy', 256, 143),
  (18, 2, 4, 'coconut shy', 74, 75),
  (19, 6, 3, 'plants', 347, 125);
