CREATE TABLE TEAMS (
  TEAM_ID INTEGER PRIMARY KEY,
  TEAM_NAME TEXT,
  SITE TEXT
);
INSERT INTO TEAMS VALUES
  (1, 'Network', 'Perth'),
  (2, 'Billing', 'Porto'),
  (3, 'Devices', 'Porto'),
  (4, 'Access', 'Denver');

CREATE TABLE AGENTS (
  AGENT_ID INTEGER PRIMARY KEY,
  FNAME TEXT,
  LNAME TEXT,
  TEAM INTEGER REFERENCES TEAMS(TEAM_ID),
  AVG_RATING REAL,
  GRADE TEXT
);
INSERT INTO AGENTS VALUES
  (1, 'Kira', 'Voss', 3, 3.2, 'senior'),
  (2, 'Otto', 'Ueda', 2, 3.98, 'senior'),
  (3, 'Yusuf', 'Joshi', 2, 2.12, 'senior'),
  (4, 'Owen', 'Okoro', 1, 4.1, 'junior'),
  (5, 'Zoe', 'Alder', 1, 3.13, 'senior'),
  (6, 'Pia', 'Brook', 3, 2.98, 'junior'),
  (7, 'Lars', 'Kemp', 3, 3.56, 'junior'),
  (8, 'Farid', 'Yates', 2, 2.01, 'junior');

CREATE TABLE REQUESTERS (
  REQ_ID INTEGER PRIMARY KEY,
  FULL_NAME TEXT,
  EMAIL TEXT,
  VIP_FLAG TEXT
);
INSERT INTO REQUESTERS VALUES
  (1, 'Uma Voss', 'noor39@example.com', 'Y'),
  (2, 'Dev Nakata', 'greta25@example.com', 'N'),
  (3, 'Ines Dunmore', 'hugo25@example.com', 'N'),
  (4, 'Yusuf Castell', 'marcus51@example.com', 'N'),
  (5, 'Tessa Thorne', 'otto16@example.com', 'Y');

CREATE TABLE TICKETS (
  TKT_ID INTEGER PRIMARY KEY,
  SUBJECT TEXT,
  PRIORITY TEXT,
  OPENED_DT DATE,
  CLOSED_DT DATE,
  RAISED_BY INTEGER REFERENCES REQUESTERS(REQ_ID),
  ASSIGNEE INTEGER REFERENCES AGENTS(AGENT_ID),
  MINS_SPENT INTEGER,
  NUM_REPLIES INTEGER
);
INSERT INTO TICKETS VALUES
  (1, 'Printer jam', 'high', '2020-03-19', '2023-10-14', 2, 4, 279, 9),
  (2, 'Password reset', 'high', '2022-07-13', '2022-10-22', 2, 7, 149, 13),
  (3, 'VPN drops', 'high', '2025-01-07', '2024-08-21', 1, 5, 38, 2),
  (4, 'Refund request', 'low', '2023-12-04', '2025-04-07', 2, 3, 338, 11),
  (5, 'Slow laptop', 'urgent', '2025-09-22', '2023-03-08', 1, 2, 226, 14),
  (6, 'Locked out', 'urgent', '2020-11-01', NULL, 4, 5, 116, 18);
