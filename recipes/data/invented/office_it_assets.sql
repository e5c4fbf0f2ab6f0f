CREATE TABLE asset_register (
  "Asset Tag" TEXT,
  "Device Type" TEXT,
  Make TEXT,
  "Assigned To" TEXT,
  Office TEXT,
  "Purchase Date" TEXT,
  "Purchase Cost (£)" INTEGER,
  "Current Value (£)" INTEGER,
  "RAM (GB)" INTEGER,
  "Under Warranty" TEXT
);
INSERT INTO asset_register VALUES
  ('AR538', 'Phone', 'Norvo', 'Farid Gale', 'Denver', '2022-08-20', 1712, 357, 25, 'N'),
  ('AT813', 'Monitor', 'Tekla', 'Ada Ibarra', 'Osaka', '2024-11-25', 1994, 718, 14, 'Y'),
  ('AM125', 'Printer', 'Quanta', 'Bram Thorne', 'Osaka', '2024-08-01', 1729, 181, 11, 'Y'),
  ('AR460', 'Laptop', 'Tekla', 'Carla Dunmore', 'Osaka', '2023-07-03', 226, 842, 63, 'Y'),
  ('AR715', 'Monitor', 'Quanta', 'Tessa Eriks', 'Perth', '2023-05-22', 2114, 106, 36, 'N'),
  ('AM541', 'Monitor', 'Norvo', 'Sana Lindt', 'Osaka', '2024-07-24', 1900, 184, 46, 'Y'),
  ('AT637', 'Printer', 'Tekla', 'Otto Ueda', 'Denver', '2024-02-17', 609, 858, 26, 'N'),
  ('AM856', 'Laptop', 'Norvo', NULL, 'Osaka', '2024-11-10', 774, 168, 28, 'N');
