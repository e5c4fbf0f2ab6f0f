CREATE TABLE funder (
  funder_id INTEGER PRIMARY KEY,
  funder_name TEXT,
  kind TEXT
);
INSERT INTO funder VALUES
  (1, 'Heritage Fund', 'private'),
  (2, 'Miners Trust', 'charity'),
  (3, 'City Council', 'private'),
  (4, 'Wren Foundation', 'private'),
  (5, 'Arts Board', 'public'),
  (6, 'Union Hall', 'charity');

CREATE TABLE project (
  project_id INTEGER PRIMARY KEY,
  project_title TEXT,
  funder_id INTEGER REFERENCES funder(funder_id),
  grant_amount INTEGER,
  start_year INTEGER
);
INSERT INTO project VALUES
  (1, 'Pit Voices', 4, 8742, 2019),
  (2, 'Harbour Lives', 6, 87332, 2023),
  (3, 'New Arrivals', 3, 26727, 2021),
  (4, 'Mill Girls', 5, 26987, 2020),
  (5, 'After the Flood', 1, 26748, 2023),
  (6, 'Market Days', 4, 14453, 2020),
  (7, 'Night Workers', 2, 75121, 2022),
  (8, 'Schooldays', 2, 37691, 2023);

CREATE TABLE occupation (
  occupation_id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO occupation VALUES
  (1, 'Miner'),
  (2, 'Nurse'),
  (3, 'Docker'),
  (4, 'Weaver'),
  (5, 'Teacher'),
  (6, 'Trader');

CREATE TABLE narrator (
  narrator_id INTEGER PRIMARY KEY,
  given_name TEXT,
  family_name TEXT,
  occupation_id INTEGER REFERENCES occupation(occupation_id),
  birth_year INTEGER,
  birthplace TEXT
);
INSERT INTO narrator VALUES
  (1, 'Elsie', 'Platt', 5, 1949, 'Lodz'),
  (2, 'Tariq', 'Mir', 2, 1960, 'Enugu'),
  (3, 'Wanda', 'Kos', 3, 1973, 'Enugu'),
  (4, 'Bert', 'Ogden', 3, 1936, 'Lahore'),
  (5, 'Chidi', 'Eze', 2, 1926, 'Wigan'),
  (6, 'Rosa', 'Galli', 3, 1967, 'Lodz'),
  (7, 'Ewan', 'Muir', 4, 1938, 'Lodz'),
  (8, 'Lily', 'Wong', 6, 1958, 'Wigan'),
  (9, 'Stan', 'Reed', 1, 1939, 'Lahore');

CREATE TABLE language (
  language_id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO language VALUES
  (1, 'English'),
  (2, 'Urdu'),
  (3, 'Polish'),
  (4, 'Igbo'),
  (5, 'Italian'),
  (6, 'Cantonese');

CREATE TABLE interview (
  interview_id INTEGER PRIMARY KEY,
  call_number TEXT,
  project_id INTEGER REFERENCES project(project_id),
  narrator_id INTEGER REFERENCES narrator(narrator_id),
  language_id INTEGER REFERENCES language(language_id),
  recorded_on DATE,
  interviewer TEXT,
  length_seconds INTEGER,
  audio_bytes INTEGER,
  transcript_pages INTEGER,
  access TEXT
);
INSERT INTO interview VALUES
  (1, 'IN-101', 6, 3, 2, '2022-12-27', 'Kay Dunn', 3280, 725615455, 68, 'embargoed'),
  (2, 'IN-102', 5, 5, 3, '2024-12-23', 'Meg Snow', 2264, 1752082576, 15, 'open'),
  (3, 'IN-103', 7, 8, 1, '2024-11-11', 'Raf Ali', 936, 1850840650, NULL, 'closed'),
  (4, 'IN-104', 3, 7, 6, '2024-09-13', 'Meg Snow', 9597, 1746706696, 66, 'embargoed'),
  (5, 'IN-105', 6, 4, 3, '2024-03-20', 'Meg Snow', 5650, 129210892, 17, 'embargoed'),
  (6, 'IN-106', 1, 2, 2, '2023-10-07', 'Meg Snow', 5619, 1322848206, 57, 'embargoed'),
  (7, 'IN-107', 5, 5, 4, '2023-04-03', 'Meg Snow', 2983, 875662468, NULL, 'closed'),
  (8, 'IN-108', 2, 8, 1, '2023-02-15', 'Raf Ali', 9161, 665197414, 53, 'closed'),
  (9, 'IN-109', 6, 7, 6, '2022-07-05', 'Raf Ali', 3941, 1133652211, 15, 'embargoed'),
  (10, 'IN-110', 2, 7, 5, '2024-04-30', 'Meg Snow', 11085, 1149820454, 28, 'closed'),
  (11, 'IN-111', 6, 6, 3, '2025-04-12', 'Kay Dunn', 7295, 760692862, NULL, 'open'),
  (12, 'IN-112', 6, 2, 4, '2023-10-04', 'Kay Dunn', 4270, 1685404979, 69, 'embargoed'),
  (13, 'IN-113', 4, 7, 4, '2024-01-01', 'Meg Snow', 7105, 618660693, 51, 'embargoed'),
  (14, 'IN-114', 2, 3, 3, '2022-08-31', 'Kay Dunn', 7670, 55427329, 42, 'embargoed'),
  (15, 'IN-115', 7, 7, 5, '2024-04-18', 'Raf Ali', 4134, 768871074, NULL, 'embargoed'),
  (16, 'IN-116', 4, 4, 2, '2024-12-23', 'Kay Dunn', 10870, 1347906254, 58, 'embargoed'),
  (17, 'IN-117', 6, 7, 2, '2024-12-28', 'Raf Ali', 4022, 741005752, 37, 'open'),
  (18, 'IN-118', 5, 8, 1, '2022-11-14', 'Raf Ali', 3835, 1642394961, 55, 'embargoed'),
  (19, 'IN-119', 1, 6, 1, '2025-04-23', 'Kay Dunn', 4799, 1446707962, NULL, 'open'),
  (20, 'IN-120', 4, 1, 5, '2025-02-12', 'Raf Ali', 2627, 269171882, 27, 'open');

CREATE TABLE topic (
  topic_id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO topic VALUES
  (1, 'Strikes'),
  (2, 'Migration'),
  (3, 'Childhood'),
  (4, 'Housing'),
  (5, 'Food'),
  (6, 'War'),
  (7, 'Religion');

CREATE TABLE interview_topic (
  interview_id INTEGER REFERENCES interview(interview_id),
  topic_id INTEGER REFERENCES topic(topic_id),
  starts_at_seconds INTEGER,
  PRIMARY KEY (interview_id, topic_id)
);
INSERT INTO interview_topic VALUES
  (11, 7, 11),
  (15, 7, 727),
  (4, 3, 287),
  (2, 4, 309),
  (6, 7, 300),
  (8, 3, 532),
  (19, 1, 226),
  (7, 1, 235),
  (18, 1, 671),
  (14, 5, 355),
  (1, 5, 46),
  (5, 2, 457),
  (3, 4, 387),
  (7, 4, 74),
  (17, 3, 328),
  (16, 7, 440),
  (12, 4, 47),
  (13, 6, 16),
  (10, 5, 769),
  (9, 3, 527);
