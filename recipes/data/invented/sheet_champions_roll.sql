CREATE TABLE "Honours board" (
  Year INTEGER,
  Winner TEXT,
  "Runner-up" TEXT,
  "Winning score" INTEGER,
  "Losing score" INTEGER,
  Venue TEXT,
  Captain TEXT,
  Crowd INTEGER,
  Entries INTEGER,
  "Prize (£)" INTEGER
);
INSERT INTO "Honours board" VALUES
  (2008, 'Thornby', 'Upton', 18, 8, 'The Rec', 'S Cray', NULL, 37, 250),
  (2009, 'Upton', 'Wick', 20, 10, 'Mill Field', 'S Cray', 1264, 33, 500),
  (2010, 'Thornby', 'Yarrow', 25, 11, 'Mill Field', 'T Boyd', 2641, 22, 500),
  (2011, 'Vale End', 'Thornby', 28, 8, 'The Rec', 'S Cray', 4033, 17, 1000),
  (2012, 'Wick', 'Vale End', 22, 16, 'The Rec', 'R Ames', NULL, 24, 250),
  (2013, 'Thornby', 'Upton', 27, 9, 'The Rec', 'P Eyre', 3758, 32, 500),
  (2014, 'Upton', 'Wick', 30, 16, 'County Ground', 'N Dace', 2682, 29, 1000),
  (2015, 'Thornby', 'Yarrow', 28, 8, 'County Ground', 'T Boyd', 332, 19, 500),
  (2016, 'Vale End', 'Thornby', 20, 12, 'Mill Field', 'R Ames', 637, 20, 1000),
  (2017, 'Wick', 'Vale End', 23, 17, 'Mill Field', 'N Dace', 3029, 25, 1000),
  (2018, 'Thornby', 'Upton', 26, 9, 'County Ground', 'N Dace', NULL, 18, 250),
  (2019, 'Upton', 'Wick', 29, 17, 'County Ground', 'T Boyd', 4078, 23, 250),
  (2021, 'Thornby', 'Yarrow', 23, 16, 'The Rec', 'P Eyre', 1197, 38, 250),
  (2022, 'Vale End', 'Thornby', 28, 15, 'County Ground', 'R Ames', 2646, 19, 1000),
  (2023, 'Wick', 'Vale End', 30, 14, 'County Ground', 'R Ames', 737, 37, 500),
  (2024, 'Thornby', 'Upton', 25, 15, 'Mill Field', 'P Eyre', 1455, 29, 250);
