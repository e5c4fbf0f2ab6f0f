CREATE TABLE "Gift Card Log" (
  "Card Code" TEXT,
  "Buyer Name" TEXT,
  "Recipient Name" TEXT,
  Design TEXT,
  "Sold At" TEXT,
  "Face Value" INTEGER,
  "Remaining Balance" INTEGER,
  "Times Used" INTEGER,
  "Issue Date" DATE,
  "Expiry Date" TEXT,
  Status TEXT
);
INSERT INTO "Gift Card Log" VALUES
  ('CK204', 'Carla Rusk', 'Theo Gale', 'Birthday', 'Flagship', 248, 88, 1, '2022-11-26', '2023-01-14', 'Active'),
  ('CR845', 'Dev Quill', 'Marcus Brook', 'Festive', 'Website', 106, 99, 5, '2023-11-02', '2025-09-04', 'Blocked'),
  ('CR715', 'Carla Voss', 'Uma Joshi', 'Thank You', 'Flagship', 111, 22, 5, '2025-08-19', '2022-02-20', 'Expired'),
  ('CX123', 'Zoe Lindt', 'Carla Gale', 'Birthday', 'Kiosk', 242, 90, 1, '2022-07-21', '2025-08-26', 'Expired'),
  ('CK888', 'Uma Eriks', 'Otto Kemp', 'Festive', 'Website', 104, 41, 1, '2022-10-20', '2021-02-26', 'Expired'),
  ('CR374', 'Cleo Ibarra', 'Mina Lindt', 'Thank You', 'Kiosk', 103, 90, 1, '2020-09-02', '2020-04-09', 'Expired'),
  ('CM395', 'Theo Soler', 'Theo Voss', 'Festive', 'Website', 120, 33, 3, '2025-06-17', '2020-08-09', 'Blocked'),
  ('CM785', 'Dev Rusk', 'Bram Ibarra', 'Thank You', 'Flagship', 239, 47, 0, '2021-02-13', '2024-07-07', 'Blocked');
