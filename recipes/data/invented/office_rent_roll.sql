CREATE TABLE "Rent Roll 2025" (
  "Unit #" TEXT,
  Building TEXT,
  Tenant TEXT,
  Beds INTEGER,
  Baths INTEGER,
  "Sq Ft" INTEGER,
  "Market Rent" INTEGER,
  "Actual Rent" INTEGER,
  "Balance Owed" INTEGER,
  "Lease End" DATE,
  "Pets?" TEXT
);
INSERT INTO "Rent Roll 2025" VALUES
  ('2A', 'Alder House', 'Marcus Gale', 2, 3, 1060, 3405, 3583, 1606, '2021-01-22', 'Yes'),
  ('1A', 'Cedar Tower', 'Uma Quill', 0, 1, 673, 2523, 1778, 3511, '2024-11-19', 'Yes'),
  ('1B', 'Cedar Tower', 'Dev Ibarra', 2, 2, 1681, 2344, 1107, 689, '2022-11-27', 'No'),
  ('2B', 'Alder House', 'Tessa Nakata', 0, 2, 853, 2415, 2704, 1937, '2020-06-17', 'Yes'),
  ('3A', 'Birch Court', 'Theo Okoro', 0, 3, 1176, 3634, 1622, 3770, '2025-08-25', 'No'),
  ('3B', 'Birch Court', 'Mina Brook', 4, 3, 512, 2133, 1046, 1425, '2023-01-02', 'No'),
  ('4A', 'Alder House', 'Lars Rusk', 1, 1, 736, 2449, 3382, 1643, '2020-10-26', 'No'),
  ('4B', 'Cedar Tower', NULL, 1, 1, 1310, 2092, 809, 3259, '2020-12-05', 'No');
