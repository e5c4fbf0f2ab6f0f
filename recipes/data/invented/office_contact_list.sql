CREATE TABLE contacts (
  "First Name" TEXT,
  "Last Name" TEXT,
  Company TEXT,
  "Job Title" TEXT,
  "Work Phone" TEXT,
  "Mobile Phone" TEXT,
  Email TEXT,
  City TEXT,
  Country TEXT,
  "Last Contacted" DATE,
  "Lead Score" INTEGER,
  "Do Not Call" TEXT
);
INSERT INTO contacts VALUES
  ('Ada', 'Thorne', 'Voss Labs', 'Finance Director', '555-0164', '555-0164', 'noor36@example.com', 'Madrid', 'India', '2021-02-07', 67, 'Y'),
  ('Greta', 'Lindt', 'Dunmore Foods', 'Sales Director', '555-0166', '555-0184', 'wen43@example.com', 'Toronto', 'Mexico', '2021-04-17', 13, 'Y'),
  ('Otto', 'Dunmore', 'Rusk Group', 'Buyer', '555-0131', '555-0187', 'owen33@example.com', 'Dublin', 'Italy', '2020-09-03', 86, 'Y'),
  ('Pia', 'Kemp', 'Soler Media', 'Buyer', '555-0141', '555-0181', 'otto85@example.com', 'Madrid', 'Norway', '2021-05-13', 89, 'Y'),
  ('Noor', 'Joshi', 'Dunmore Labs', 'Sales Director', '555-0151', '555-0191', 'greta53@example.com', 'Toronto', 'India', '2024-07-28', 26, 'N'),
  ('Edda', 'Pryce', 'Castell Supply', 'Engineer', '555-0135', '555-0161', 'farid58@example.com', 'Dublin', 'India', '2024-10-14', 66, 'N'),
  ('Yusuf', 'Moreau', 'Voss Supply', 'Finance Director', '555-0158', '555-0160', 'wen61@example.com', 'Madrid', 'Norway', '2022-11-07', 46, 'Y'),
  ('Bram', 'Rusk', 'Yates Group', 'Finance Director', NULL, NULL, NULL, 'Toronto', 'Italy', '2023-03-03', 76, 'N');
