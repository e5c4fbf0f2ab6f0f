CREATE TABLE GARAGE (
  GAR_ID INTEGER PRIMARY KEY,
  GAR_NAME TEXT,
  BOROUGH TEXT,
  NO_OF_BUSES INTEGER
);
INSERT INTO GARAGE VALUES
  (1, 'Drift Garage', 'Quayside', 136),
  (2, 'Kestrel Garage', 'Quayside', 167),
  (3, 'Cobalt Garage', 'Eastfield', 79),
  (4, 'Thistle Garage', 'Norton', 154),
  (5, 'Garnet Garage', 'Quayside', 21),
  (6, 'Juniper Garage', 'Norton', 96);

CREATE TABLE DRIVER (
  PAYROLL_NO INTEGER PRIMARY KEY,
  SURNAME TEXT,
  INITIAL TEXT,
  GAR_ID INTEGER,
  HIRED TEXT,
  PENALTY_PTS INTEGER,
  FOREIGN KEY (GAR_ID) REFERENCES GARAGE (GAR_ID)
);
INSERT INTO DRIVER VALUES
  (1, 'Aldren', 'A', 3, '2025-05-17', 8),
  (2, 'Ivers', 'A', 4, '2020-04-12', 6),
  (3, 'Pellow', 'M', 3, '2019-11-25', 0),
  (4, 'Lomax', 'R', 4, '2021-08-23', 2),
  (5, 'Kestrin', 'R', 2, '2025-07-26', 4),
  (6, 'Hollin', 'J', 5, '2021-10-22', 2);

CREATE TABLE DUTY (
  DUTY_ID INTEGER PRIMARY KEY,
  PAYROLL_NO INTEGER,
  COVERED_BY INTEGER,
  ROUTE TEXT,
  DAY TEXT,
  PAID_HRS INTEGER,
  LATE_MINS INTEGER,
  FOREIGN KEY (PAYROLL_NO) REFERENCES DRIVER (PAYROLL_NO),
  FOREIGN KEY (COVERED_BY) REFERENCES DRIVER (PAYROLL_NO)
);
INSERT INTO DUTY VALUES
  (1, 3, NULL, 'N7', 'Sunday', 5, 7),
  (2, 2, 5, '22A', 'Saturday', 10, 14),
  (3, 2, 5, 'X1', 'Monday', 7, 40),
  (4, 1, 1, '22A', 'Sunday', 5, 25),
  (5, 4, 4, 'N7', 'Monday', 7, 6),
  (6, 4, 3, 'N7', 'Monday', 10, 34),
  (7, 1, 5, 'X1', 'Sunday', 5, 11),
  (8, 5, 3, 'N7', 'Saturday', 7, 6);
