CREATE TABLE "Stock count 31-May" (
  Code TEXT,
  "Item desc" TEXT,
  Bin TEXT,
  UOM TEXT,
  "Sys Qty" INTEGER,
  Counted INTEGER,
  "Min Lvl" INTEGER,
  "Cost ea." REAL,
  Vendor TEXT,
  "Last moved" DATE,
  "Counted by" TEXT
);
INSERT INTO "Stock count 31-May" VALUES
  ('ST0401', 'Printer Paper', 'C3', 'pack', 46, 6, 20, 32.53, 'Paperhouse', '2023-03-16', 'Hamid'),
  ('ST0402', 'Blue Pens', 'C3', 'pack', 111, 100, 10, 49.74, 'Paperhouse', '2023-04-16', 'Sal'),
  ('ST0403', 'Stapler', 'B1', 'box', 71, 104, 40, 54.07, 'Deskly', '2023-04-20', 'Sal'),
  ('ST0404', 'Toner Black', 'C3', 'each', 97, 115, 20, 15.51, 'Inkwell', '2023-06-28', NULL),
  ('ST0405', 'Envelopes', 'A1', 'pack', 83, 135, 10, 18.66, 'Deskly', '2024-01-05', 'Sal'),
  ('ST0406', 'Sticky Notes', 'A1', 'pack', 131, 106, 40, 8.51, 'Deskly', '2025-02-15', 'Hamid'),
  ('ST0407', 'Lever File', 'A1', 'box', 96, 77, 10, 49.46, 'Inkwell', '2025-04-15', 'Sal'),
  ('ST0408', 'Scissors', 'A2', 'each', 100, 73, 10, 35.47, 'Inkwell', '2025-05-08', NULL),
  ('ST0409', 'Whiteboard Marker', 'A2', 'each', 139, 58, 40, 14.77, 'Paperhouse', '2025-05-23', 'Hamid'),
  ('ST0410', 'Packing Tape', 'A2', 'each', 139, 42, 20, 50.76, 'Inkwell', '2025-06-02', 'Hamid'),
  ('ST0411', 'Label Roll', 'B1', 'box', 44, 107, 20, 11.56, 'Deskly', '2025-06-14', 'Sal'),
  ('ST0412', 'Desk Lamp', 'B1', 'box', 34, 29, 40, 17.65, 'Paperhouse', '2025-06-16', 'Hamid');
