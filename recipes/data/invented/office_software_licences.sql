CREATE TABLE vendor_licences (
  Software TEXT,
  Vendor TEXT,
  Category TEXT,
  "Business Owner" TEXT,
  "Seats Bought" INTEGER,
  "Seats Used" INTEGER,
  "Cost per Seat" REAL,
  Billing TEXT,
  "Renewal Date" TEXT,
  "SSO Enabled" TEXT
);
INSERT INTO vendor_licences VALUES
  ('DrawPad', 'Lindt Supply', 'Design', 'Lars Thorne', 65, 218, 49.25, 'Annual', '2023-10-20', 'No'),
  ('Vaultbox', 'Soler Labs', 'Finance', 'Uma Ueda', 341, 212, 52.24, 'Annual', '2021-04-02', 'No'),
  ('SignIt', 'Castell Works', 'Security', 'Otto Pryce', 390, 234, 70.99, 'Annual', '2023-11-09', 'No'),
  ('Ledgerly', 'Brook Media', 'Design', 'Jonas Pryce', 68, 9, 23.77, 'Annual', '2021-02-25', 'No'),
  ('ChatRoom', 'Wray Works', 'Finance', 'Ada Joshi', 288, 145, 51.05, 'Monthly', '2020-12-15', 'Yes'),
  ('MailBlast', 'Castell Partners', 'Security', 'Sana Pryce', 108, 155, 60.09, 'Monthly', '2020-01-28', 'Yes'),
  ('PlanGrid', 'Dunmore Foods', 'Security', 'Theo Lindt', 102, 129, 74.38, 'Monthly', '2024-08-28', 'No'),
  ('HelpHub', 'Joshi Works', 'Design', 'Tessa Nakata', 198, 82, 37.11, 'Annual', '2024-11-25', 'No');
