CREATE TABLE policyholders (
  holder_no INTEGER PRIMARY KEY,
  forename TEXT,
  surname TEXT,
  town TEXT,
  date_of_birth DATE,
  email TEXT,
  paperless INTEGER
);
INSERT INTO policyholders VALUES
  (1, 'Moira', 'Keane', 'Toronto', '1963-07-05', 'moira.keane@mail.example', 0),
  (2, 'Nora', 'Pike', 'Glasgow', '1982-10-30', 'nora.pike@example.com', 0),
  (3, 'Olga', 'Eriksen', 'Toronto', '1978-05-29', 'olga.eriksen@example.com', 0),
  (4, 'Farid', 'Tran', 'Ghent', '1978-05-31', NULL, 1),
  (5, 'Rania', 'Sato', 'Porto', '1964-04-24', NULL, 0),
  (6, 'Jade', 'Walsh', 'Glasgow', '2001-09-13', 'jade.walsh@example.com', 1),
  (7, 'Ximena', 'Kaur', 'Ghent', '1981-02-07', 'ximena.kaur@mail.example', 1),
  (8, 'Aidan', 'Novak', 'Glasgow', '1969-04-19', NULL, 1),
  (9, 'Elif', 'Horvat', 'Glasgow', '1971-07-02', 'elif.horvat@example.org', 1),
  (10, 'Hugo', 'Baptiste', 'Porto', '1975-02-21', 'hugo.baptiste@mail.example', 0),
  (11, 'Amara', 'Yilmaz', 'Porto', '1984-05-09', NULL, 0),
  (12, 'Zoe', 'Lindqvist', 'Toronto', '1986-01-27', 'zoe.lindqvist@example.org', 1),
  (13, 'Ben', 'Nunez', 'Porto', '2000-07-02', 'ben.nunez@example.org', 0),
  (14, 'Vera', 'Ferreira', 'Ghent', '2003-06-13', 'vera.ferreira@mail.example', 1);

CREATE TABLE brokers (
  broker_no INTEGER PRIMARY KEY,
  trading_name TEXT,
  town TEXT,
  commission_pct REAL
);
INSERT INTO brokers VALUES
  (1, 'Vantage Partners', 'Dublin', 9.72),
  (2, 'Vantage Systems', 'Toronto', 15.04),
  (3, 'Granite Systems', 'Glasgow', 14.62),
  (4, 'Norcott Trading', 'Perth', 8.04),
  (5, 'Oakhill Media', 'Dublin', 13.95),
  (6, 'Redfern Labs', 'Toronto', 16.97),
  (7, 'Yarrow Trading', 'Leeds', 10.99),
  (8, 'Cobalt Systems', 'Dublin', 10.96),
  (9, 'Lumen Labs', 'Glasgow', 10.13),
  (10, 'Solace Foods', 'Toronto', 10.28),
  (11, 'Alder Trading', 'Perth', 10.59),
  (12, 'Upland Works', 'Perth', 14.33),
  (13, 'Brightway Works', 'Leeds', 6.07),
  (14, 'Westby Supply', 'Leeds', 13.54);

CREATE TABLE policies (
  policy_no INTEGER PRIMARY KEY,
  holder_no INTEGER REFERENCES policyholders(holder_no),
  broker_no INTEGER REFERENCES brokers(broker_no),
  cover TEXT,
  annual_premium REAL,
  excess INTEGER,
  sum_insured INTEGER,
  start_date DATE,
  renewal_date DATE,
  auto_renew INTEGER,
  state TEXT
);
INSERT INTO policies VALUES
  (1, 9, 7, 'contents', 425.34, 344, 258500, '2025-06-17', '2025-04-21', 1, 'lapsed'),
  (2, 6, 7, 'contents', 219.17, 296, 311400, '2024-07-24', '2025-07-02', 0, 'live'),
  (3, 8, 8, 'buildings', 986.39, 312, 143250, '2024-03-02', '2025-04-01', 0, 'cancelled'),
  (4, 11, 4, 'contents', 904.34, 493, 564300, '2025-01-17', '2025-04-20', 1, 'lapsed'),
  (5, 7, 2, 'buildings', 1161.07, 150, 417900, '2025-01-31', '2025-06-03', 0, 'live'),
  (6, 10, 4, 'combined', 640.87, 461, 525350, '2025-02-17', '2025-04-09', 0, 'lapsed'),
  (7, 7, 1, 'combined', 828.99, 56, 77550, '2024-04-27', '2025-04-19', 0, 'live'),
  (8, 10, 13, 'contents', 879.34, 649, 159000, '2023-07-11', '2025-05-23', 1, 'lapsed'),
  (9, 7, NULL, 'combined', 1285.36, 371, 705400, '2021-10-31', '2025-05-18', 1, 'cancelled'),
  (10, 9, 11, 'contents', 269.82, 653, 720400, '2025-06-09', '2025-03-15', 1, 'lapsed'),
  (11, 8, 6, 'combined', 181.58, 238, 217450, '2025-06-11', '2025-05-05', 1, 'cancelled'),
  (12, 4, 10, 'buildings', 839.62, 109, 675200, '2025-06-02', '2025-06-23', 1, 'live'),
  (13, 5, NULL, 'buildings', 1023.17, 309, 551000, '2024-04-29', '2025-07-16', 1, 'cancelled'),
  (14, 13, 13, 'buildings', 1031.34, 689, 454200, '2023-05-02', '2025-06-03', 0, 'live'),
  (15, 13, 4, 'combined', 702.12, 375, 66000, '2025-06-05', '2025-06-02', 0, 'cancelled'),
  (16, 5, 7, 'contents', 147.18, 99, 753650, '2025-05-13', '2025-07-14', 0, 'live'),
  (17, 12, 6, 'combined', 230.6, 211, 692550, '2025-06-12', '2025-03-27', 1, 'lapsed'),
  (18, 12, 7, 'buildings', 791.37, 264, 56750, '2024-07-06', '2025-03-18', 1, 'live'),
  (19, 3, 7, 'contents', 282.73, 89, 474200, '2025-05-09', '2025-03-03', 0, 'cancelled'),
  (20, 10, 2, 'buildings', 290.75, 359, 133600, '2025-06-10', '2025-05-23', 0, 'lapsed');

CREATE TABLE adjusters (
  adjuster_no INTEGER PRIMARY KEY,
  name TEXT,
  grade TEXT,
  day_rate INTEGER
);
INSERT INTO adjusters VALUES
  (1, 'Ivor Platt', 'principal', 335),
  (2, 'Hana Quinn', 'junior', 269),
  (3, 'Marco Iqbal', 'senior', 423),
  (4, 'Greta Nunez', 'junior', 192),
  (5, 'Omar Ferreira', 'junior', 413),
  (6, 'Jade Gill', 'principal', 273),
  (7, 'Chidi Walsh', 'senior', 369),
  (8, 'Nils Novak', 'senior', 577),
  (9, 'Gus Baptiste', 'senior', 261),
  (10, 'Vera Haddad', 'principal', 319),
  (11, 'Ximena Okoye', 'senior', 592),
  (12, 'Farid Ueda', 'principal', 514),
  (13, 'Uma Brandt', 'junior', 570),
  (14, 'Bianca Mbeki', 'junior', 531);

CREATE TABLE claims (
  claim_no INTEGER PRIMARY KEY,
  policy_no INTEGER REFERENCES policies(policy_no),
  assessed_by INTEGER REFERENCES adjusters(adjuster_no),
  peril TEXT,
  incident_date DATE,
  reported_date DATE,
  closed_date DATE,
  claimed INTEGER,
  paid_out INTEGER,
  decision TEXT,
  fraud_flag INTEGER
);
INSERT INTO claims VALUES
  (1, 18, 3, 'fire', '2025-06-12', '2025-07-08', '2025-08-15', 10150, 2098, 'accepted', 0),
  (2, 4, 12, 'theft', '2025-01-09', '2025-01-19', '2025-03-27', 28200, 1837, 'rejected', 0),
  (3, 1, NULL, 'flood', '2024-07-10', '2024-08-18', '2024-09-14', 17050, 167, 'accepted', 1),
  (4, 18, 4, 'theft', '2025-05-18', '2025-06-22', NULL, 35950, 2972, 'accepted', 0),
  (5, 19, 3, 'subsidence', '2025-06-15', '2025-07-06', '2025-09-09', 39400, 2283, 'pending', 1),
  (6, 17, NULL, 'theft', '2025-06-02', '2025-06-29', NULL, 35800, 2335, 'pending', 1),
  (7, 12, 3, 'storm', '2023-04-24', '2023-05-19', '2023-07-18', 27450, 1892, 'rejected', 1),
  (8, 3, 4, 'flood', '2023-01-04', '2023-02-07', '2023-04-25', 6450, 689, 'rejected', 0),
  (9, 15, 5, 'storm', '2025-05-26', '2025-06-11', '2025-08-22', 4800, 184, 'rejected', 1),
  (10, 18, 12, 'flood', '2024-09-16', '2024-09-21', NULL, 33550, 1425, 'accepted', 0),
  (11, 17, 2, 'subsidence', '2022-04-25', '2022-05-21', '2022-07-23', 7100, 848, 'rejected', 0),
  (12, 15, 4, 'fire', '2025-04-29', '2025-05-24', '2025-08-15', 20750, 2648, 'rejected', 1),
  (13, 1, NULL, 'fire', '2025-03-04', '2025-03-08', '2025-03-09', 27400, 528, 'accepted', 0),
  (14, 4, 10, 'theft', '2023-03-29', '2023-05-05', '2023-07-24', 10900, 866, 'accepted', 1),
  (15, 17, 8, 'fire', '2025-04-12', '2025-05-21', '2025-07-15', 29900, 877, 'pending', 0),
  (16, 5, NULL, 'storm', '2021-08-19', '2021-09-19', '2021-10-20', 5400, 2122, 'pending', 1),
  (17, 13, 12, 'storm', '2025-05-31', '2025-06-20', NULL, 6800, 831, 'pending', 1),
  (18, 8, 7, 'subsidence', '2025-04-30', '2025-06-03', '2025-08-01', 8900, 867, 'pending', 0),
  (19, 2, 12, 'flood', '2024-01-16', '2024-02-05', '2024-04-18', 9300, 2456, 'accepted', 1),
  (20, 6, 4, 'subsidence', '2025-01-17', '2025-01-28', '2025-03-17', 33050, 2041, 'rejected', 0);
