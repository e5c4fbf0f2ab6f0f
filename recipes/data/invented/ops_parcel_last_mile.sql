CREATE TABLE hubs (
  hub_id INTEGER PRIMARY KEY,
  hub TEXT,
  city TEXT,
  sort_capacity INTEGER
);
INSERT INTO hubs VALUES
  (1, 'Eastpoint', 'Bristol', 11450),
  (2, 'Gateway', 'Leeds', 5200),
  (3, 'Hollow Lane', 'Denver', 33150),
  (4, 'Junction 9', 'Leeds', 15750),
  (5, 'Kingsway', 'Utrecht', 17900),
  (6, 'Lakeside', 'Bristol', 16350);

CREATE TABLE couriers (
  courier_id INTEGER PRIMARY KEY,
  courier_name TEXT,
  hub_id INTEGER REFERENCES hubs(hub_id),
  transport TEXT,
  self_employed INTEGER,
  pay_per_drop REAL,
  rating REAL
);
INSERT INTO couriers VALUES
  (1, 'Zed Morris', 3, 'scooter', 0, 1.08, 4.38),
  (2, 'Nils Iqbal', 1, 'van', 1, 1.55, 2.56),
  (3, 'Liam Acheson', 5, 'van', 0, 1.78, 4.5),
  (4, 'Amara Novak', 1, 'bike', 1, 2.01, 3.77),
  (5, 'Hugo Diallo', 3, 'scooter', 0, 2.16, 3.47),
  (6, 'Farid Horvat', 1, 'scooter', 1, 2.12, 3.44),
  (7, 'Omar Lindqvist', 2, 'van', 1, 1.31, 4.48),
  (8, 'Jonas Eriksen', 1, 'bike', 0, 1.53, 4.01),
  (9, 'Rania Brandt', 4, 'bike', 1, 1.27, 4.87),
  (10, 'Yusuf Baptiste', 1, 'bike', 1, 0.96, 2.62),
  (11, 'Hana Abbott', 2, 'van', 1, 1.97, 3.65),
  (12, 'Emil Cho', 4, 'bike', 0, 1.76, 3.09),
  (13, 'Zoe Dunne', 4, 'scooter', 0, 0.78, 3.48),
  (14, 'Sam Pike', 4, 'van', 0, 1.12, 2.9);

CREATE TABLE merchants (
  merchant_id INTEGER PRIMARY KEY,
  merchant TEXT,
  vertical TEXT,
  account_since DATE
);
INSERT INTO merchants VALUES
  (1, 'Westby Media', 'electronics', '2025-05-08'),
  (2, 'Juniper Group', 'electronics', '2024-10-05'),
  (3, 'Oakhill Supply', 'fashion', '2025-06-15'),
  (4, 'Cobalt Systems', 'electronics', '2024-11-04'),
  (5, 'Granite Supply', 'electronics', '2024-03-27'),
  (6, 'Foxglove Media', 'grocery', '2023-12-07'),
  (7, 'Norcott Group', 'fashion', '2025-03-09'),
  (8, 'Vantage Trading', 'grocery', '2025-06-10'),
  (9, 'Ironwood Foods', 'fashion', '2025-01-22'),
  (10, 'Brightway Media', 'grocery', '2023-12-16'),
  (11, 'Yarrow Works', 'books', '2021-09-07'),
  (12, 'Solace Trading', 'books', '2025-01-27'),
  (13, 'Upland Labs', 'fashion', '2025-05-20'),
  (14, 'Lumen Supply', 'books', '2025-02-21');

CREATE TABLE parcels (
  parcel_id INTEGER PRIMARY KEY,
  tracking_no TEXT,
  merchant_id INTEGER REFERENCES merchants(merchant_id),
  courier_id INTEGER REFERENCES couriers(courier_id),
  service TEXT,
  weight_g INTEGER,
  postage REAL,
  declared_value INTEGER,
  dest_city TEXT,
  scanned_in DATETIME,
  delivered_at DATETIME,
  signature_required INTEGER,
  status TEXT,
  replaces_parcel INTEGER REFERENCES parcels(parcel_id)
);
INSERT INTO parcels VALUES
  (1, 'TR482', 2, 10, 'standard', 10630, 18.93, 456, 'Perth', '2025-06-08 18:01:00', NULL, 1, 'returned', NULL),
  (2, 'TR150', 4, 3, 'standard', 10730, 3.01, 565, 'Porto', '2025-01-23 16:16:00', NULL, 0, 'delivered', NULL),
  (3, 'TR917', 6, 3, 'same day', 5930, 16.41, 334, 'Porto', '2025-04-03 08:09:00', NULL, 0, 'returned', 2),
  (4, 'TR474', 4, 5, 'next day', 10930, 4.68, 544, 'Porto', '2025-06-13 14:25:00', '2025-06-16 19:25:00', 0, 'lost', 2),
  (5, 'TR198', 2, 13, 'standard', 1930, 14.88, 618, 'Porto', '2024-11-29 19:19:00', '2024-12-03 01:19:00', 1, 'in transit', 4),
  (6, 'TR141', 3, 8, 'same day', 16180, 17.65, 511, 'Perth', '2024-04-03 11:30:00', '2024-04-03 17:30:00', 1, 'in transit', NULL),
  (7, 'TR765', 12, 5, 'same day', 17580, 21.02, 672, 'Dublin', '2025-04-19 11:40:00', '2025-04-21 15:40:00', 0, 'delivered', 4),
  (8, 'TR693', 12, 5, 'same day', 11780, 20.49, 580, 'Bristol', '2023-01-02 12:27:00', '2023-01-03 18:27:00', 1, 'returned', 1),
  (9, 'TR696', 12, 11, 'standard', 2280, 15.46, 297, 'Dublin', '2024-07-22 12:25:00', NULL, 1, 'lost', 2),
  (10, 'TR467', 8, 10, 'next day', 6830, 20.71, 813, 'Porto', '2025-06-06 12:14:00', '2025-06-07 22:14:00', 1, 'delivered', 3),
  (11, 'TR847', 7, 2, 'next day', 1880, 17.18, 127, 'Dublin', '2025-06-18 18:22:00', '2025-06-22 01:22:00', 0, 'delivered', 3),
  (12, 'TR286', 3, 12, 'next day', 19030, 3.29, 68, 'Perth', '2025-06-02 18:38:00', '2025-06-06 01:38:00', 1, 'in transit', 1),
  (13, 'TR983', 12, 1, 'standard', 17830, 3.27, 770, 'Bristol', '2023-12-08 15:25:00', '2023-12-09 17:25:00', 0, 'in transit', 2),
  (14, 'TR754', 1, 4, 'next day', 12830, 16.01, 306, 'Porto', '2025-06-08 09:38:00', '2025-06-10 13:38:00', 0, 'lost', NULL);

CREATE TABLE attempts (
  attempt_id INTEGER PRIMARY KEY,
  parcel_id INTEGER REFERENCES parcels(parcel_id),
  attempted_at DATETIME,
  result TEXT,
  doorstep_seconds INTEGER,
  photo_taken INTEGER
);
INSERT INTO attempts VALUES
  (1, 1, '2024-01-04 16:09:00', 'nobody home', 83, 0),
  (2, 4, '2025-06-14 08:07:00', 'handed over', 401, 1),
  (3, 5, '2025-02-04 18:25:00', 'wrong address', 109, 0),
  (4, 2, '2025-05-15 16:38:00', 'nobody home', 99, 0),
  (5, 1, '2025-05-04 12:22:00', 'handed over', 395, 1),
  (6, 13, '2025-02-26 14:45:00', 'nobody home', 250, 0),
  (7, 13, '2023-01-17 19:52:00', 'refused', 396, 1),
  (8, 7, '2025-04-29 12:13:00', 'wrong address', 289, 0),
  (9, 12, '2025-05-30 07:06:00', 'wrong address', 120, 0),
  (10, 3, '2025-02-21 07:44:00', 'wrong address', 378, 1),
  (11, 13, '2023-02-16 08:30:00', 'handed over', 59, 1),
  (12, 12, '2025-04-21 08:08:00', 'refused', 102, 1),
  (13, 1, '2024-02-18 14:17:00', 'wrong address', 121, 1),
  (14, 1, '2025-05-24 13:49:00', 'handed over', 386, 0),
  (15, 11, '2025-03-17 15:18:00', 'nobody home', 420, 0),
  (16, 4, '2023-08-20 15:18:00', 'refused', 95, 1),
  (17, 4, '2025-06-14 16:11:00', 'refused', 25, 0),
  (18, 7, '2025-06-11 16:51:00', 'handed over', 77, 1),
  (19, 12, '2024-07-16 19:58:00', 'refused', 66, 1),
  (20, 1, '2025-05-07 11:18:00', 'nobody home', 234, 0);
