CREATE TABLE Payslips (
  "Slip No" INTEGER PRIMARY KEY,
  "Employee Name" TEXT,
  "Job Title" TEXT,
  Site TEXT,
  "Base Pay" INTEGER,
  "Overtime Pay" INTEGER,
  Tax INTEGER,
  "Days Worked" INTEGER,
  "Days Sick" INTEGER,
  "Union Member" TEXT,
  "Pay Date" TEXT,
  Bank TEXT
);
INSERT INTO Payslips VALUES
  (1, 'Rosa Norvik', 'Welder', 'Dockside', 4102, 39, 865, 13, 8, 'Y', '2019-01-25', 'Mutual'),
  (2, 'Jonas Norvik', 'Clerk', 'Mill', 4734, 69, 382, 16, 6, 'Y', '2020-08-05', 'Northern'),
  (3, 'Zeno Ivers', 'Senior Welder', 'Hilltop', 4826, 592, 912, 10, 1, 'N', '2021-06-27', 'Crown'),
  (4, 'Ada Wexler', 'Welder', 'Mill', 2615, 144, 1023, 20, 8, 'Y', '2019-05-11', 'Mutual'),
  (5, 'Kira Hollin', 'Senior Welder', 'Mill', 4300, 280, 521, 20, 0, 'N', '2024-08-10', 'Northern'),
  (6, 'Sami Galt', 'Welder', 'Hilltop', 2107, 602, 629, 14, 7, 'N', '2020-06-02', 'Crown'),
  (7, 'Lars Ivers', 'Fitter', 'Dockside', 3099, 453, 522, 15, 1, 'N', '2024-02-23', 'Mutual');
