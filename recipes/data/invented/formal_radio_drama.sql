CREATE TABLE Writer (
  Writer_ID INTEGER PRIMARY KEY,
  Name TEXT,
  Country TEXT,
  Birth_Year INTEGER,
  Agent TEXT
);
INSERT INTO Writer VALUES
  (1, 'Vera Kovac', 'Kenya', 1991, 'Hamid Lind'),
  (2, 'Hamid Walsh', 'Canada', 1942, 'Greta Novak'),
  (3, 'Hamid Brandt', 'India', 1979, 'Wim Fofana'),
  (4, 'Elif Dunne', 'India', 1962, NULL),
  (5, 'Sunil Dunne', 'Chile', 1997, 'Pavel Eklund'),
  (6, 'Odile Quinn', 'Canada', 1985, 'Yara Kovac'),
  (7, 'Wim Kovac', 'Peru', 1953, 'Mira Silva'),
  (8, 'Wim Walsh', 'Canada', 1951, 'Hamid Eklund'),
  (9, 'Rosa Brandt', 'Kenya', 1987, NULL),
  (10, 'Hamid Young', 'Kenya', 1989, 'Jonas Tanaka');

CREATE TABLE Play (
  Play_ID INTEGER PRIMARY KEY,
  Title TEXT,
  Genre TEXT,
  Runtime INTEGER,
  Listeners INTEGER,
  Air_Date DATE,
  Writer_ID INTEGER REFERENCES Writer(Writer_ID)
);
INSERT INTO Play VALUES
  (1, 'Harbour Nights', 'comedy', 113, 740077, '2021-11-21', 1),
  (2, 'Ember Nights', 'mystery', 42, 606245, '2024-04-08', 7),
  (3, 'Dunmore Nights', 'mystery', 62, 687322, '2024-07-18', 2),
  (4, 'Selby Nights', 'tragedy', 40, 569855, '2023-08-24', 1),
  (5, 'Corwen Nights', 'romance', 51, 662235, '2022-01-11', 3),
  (6, 'Wexcombe Nights', 'mystery', 99, 696608, '2024-04-05', 2),
  (7, 'Ashby Nights', 'romance', 26, 212691, '2022-09-04', 2),
  (8, 'Elmstead Nights', 'comedy', 39, 679071, '2022-06-08', 1);

CREATE TABLE Actor (
  Actor_ID INTEGER PRIMARY KEY,
  Name TEXT,
  Gender TEXT,
  Age INTEGER,
  Accent TEXT,
  Country TEXT
);
INSERT INTO Actor VALUES
  (1, 'Zoltan Petrov', 'female', 72, 'coastal', 'Chile'),
  (2, 'Farid Jansen', 'female', 29, 'neutral', 'Kenya'),
  (3, 'Ines Lind', 'female', 54, 'neutral', 'Japan'),
  (4, 'Jonas Haddad', 'male', 24, 'northern', 'Japan'),
  (5, 'Ada Rao', 'male', 74, 'coastal', 'Japan'),
  (6, 'Yara Dunne', 'female', 26, 'coastal', 'Poland'),
  (7, 'Sunil Okafor', 'male', 32, 'coastal', 'Japan'),
  (8, 'Wim Fofana', 'male', 53, 'neutral', 'Chile'),
  (9, 'Zoltan Young', 'female', 22, 'neutral', 'Norway');

CREATE TABLE Role (
  Play_ID INTEGER REFERENCES Play(Play_ID),
  Actor_ID INTEGER REFERENCES Actor(Actor_ID),
  Character_Name TEXT,
  Lines INTEGER,
  Fee INTEGER
);
INSERT INTO Role VALUES
  (2, 5, 'Pippin', 265, 2249),
  (4, 1, 'Onyx', 16, 797),
  (4, 2, 'Ember', 137, 1956),
  (2, 4, 'Saffron', 61, 1880),
  (4, 8, 'Bramble', 198, 508),
  (4, 4, 'Harbour', 215, 2256),
  (3, 7, 'Thistle', 375, 528),
  (6, 2, 'Hazel', 352, 1721),
  (4, 1, 'Amber', 121, 361),
  (7, 2, 'Comet', 46, 2398),
  (1, 8, 'Clover', 49, 435),
  (2, 4, 'Falcon', 334, 110),
  (4, 3, 'Juniper', 301, 2115),
  (4, 7, 'Willow', 99, 1580),
  (2, 8, 'Indigo', 238, 1863),
  (6, 8, 'Sorrel', 131, 353),
  (3, 5, 'Marble', 13, 2395);
