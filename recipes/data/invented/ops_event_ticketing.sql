CREATE TABLE organisers (
  id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT,
  fee_pct REAL,
  verified BOOLEAN
);
INSERT INTO organisers VALUES
  (1, 'Lumen Media', 'Spain', 5.27, 0),
  (2, 'Cobalt Systems', 'Spain', 8.96, 0),
  (3, 'Redfern Group', 'Canada', 4.83, 1),
  (4, 'Brightway Systems', 'Spain', 4.23, 1),
  (5, 'Oakhill Foods', 'Spain', 3.51, 1),
  (6, 'Juniper Supply', 'Spain', 7.37, 0),
  (7, 'Dunmore Trading', 'Spain', 7.79, 1),
  (8, 'Tidewater Systems', 'India', 4.86, 1),
  (9, 'Yarrow Foods', 'Canada', 2.43, 0),
  (10, 'Kestrel Holdings', 'India', 8.2, 1),
  (11, 'Solace Holdings', 'Canada', 8.9, 0),
  (12, 'Marlin Partners', 'Spain', 6.02, 0),
  (13, 'Lumen Labs', 'Spain', 7.7, 1),
  (14, 'Everly Holdings', 'India', 6.13, 0);

CREATE TABLE venues (
  id INTEGER PRIMARY KEY,
  name TEXT,
  city TEXT,
  capacity INTEGER,
  outdoor BOOLEAN
);
INSERT INTO venues VALUES
  (1, 'Corn Exchange', 'Ghent', 864, 0),
  (2, 'Dock Shed', 'Tampa', 2239, 1),
  (3, 'Assembly Rooms', 'Tampa', 162, 1),
  (4, 'Tech Hub', 'Toronto', 167, 0),
  (5, 'Town Green', 'Ghent', 2222, 1),
  (6, 'The Vaults', 'Toronto', 2907, 0);

CREATE TABLE events (
  id INTEGER PRIMARY KEY,
  name TEXT,
  organiser_id INTEGER REFERENCES organisers(id),
  venue_id INTEGER REFERENCES venues(id),
  category TEXT,
  on_sale DATE,
  event_date DATE,
  min_age INTEGER,
  cancelled BOOLEAN
);
INSERT INTO events VALUES
  (1, 'Craft Beer Fair', 4, 2, 'hobby', '2025-02-28', '2025-03-21', 15, 0),
  (2, 'Startup Night', 6, 3, 'food', '2025-05-18', '2025-07-21', 4, 1),
  (3, 'Pottery Workshop', 2, 1, 'business', '2023-08-07', '2023-10-13', 3, 1),
  (4, 'Food Market', 4, 3, 'business', '2021-10-26', '2021-11-11', 14, 1),
  (5, 'Comedy Night', 3, 4, 'hobby', '2024-07-23', '2024-09-18', 10, 1),
  (6, 'Wellness Day', 11, 3, 'business', '2025-06-13', '2025-07-04', 15, 0),
  (7, 'Book Swap', 13, 3, 'food', '2022-09-12', '2022-10-25', 6, 0),
  (8, 'Robotics Expo', 7, 4, 'nightlife', '2025-06-09', '2025-06-10', 11, 0),
  (9, 'Salsa Social', 9, 1, 'nightlife', '2024-03-03', '2024-03-16', 14, 1),
  (10, 'Career Fair', 13, 1, 'food', '2025-05-25', '2025-07-30', 9, 0);

CREATE TABLE buyers (
  id INTEGER PRIMARY KEY,
  name TEXT,
  email TEXT,
  city TEXT,
  marketing_opt_in BOOLEAN
);
INSERT INTO buyers VALUES
  (1, 'Ana Ruiz', 'ana.ruiz@example.org', 'Denver', 0),
  (2, 'Hugo Kaur', 'hugo.kaur@example.com', 'Bristol', 0),
  (3, 'Emil Vargas', 'emil.vargas@mail.example', 'Malmo', 0),
  (4, 'Carla Zielinski', 'carla.zielinski@example.org', 'Denver', 1),
  (5, 'Vera Iqbal', 'vera.iqbal@example.com', 'Cardiff', 1),
  (6, 'Amara Petrov', 'amara.petrov@example.com', 'Cardiff', 0),
  (7, 'Ines Kemp', 'ines.kemp@example.com', 'Denver', 0),
  (8, 'Keiko Gill', 'keiko.gill@example.org', 'Malmo', 1),
  (9, 'Omar Acheson', 'omar.acheson@mail.example', 'Malmo', 0),
  (10, 'Jonas Brandt', 'jonas.brandt@mail.example', 'Malmo', 0),
  (11, 'Ximena Ueda', 'ximena.ueda@example.org', 'Bristol', 1),
  (12, 'Uma Walsh', 'uma.walsh@example.com', 'Bristol', 1),
  (13, 'Lena Ferreira', 'lena.ferreira@example.org', 'Bristol', 1),
  (14, 'Olga Tran', 'olga.tran@example.com', 'Cardiff', 1);

CREATE TABLE sales (
  id INTEGER PRIMARY KEY,
  event_id INTEGER REFERENCES events(id),
  buyer_id INTEGER REFERENCES buyers(id),
  sold_at DATETIME,
  tier TEXT,
  quantity INTEGER,
  price REAL,
  booking_fee REAL,
  discount_code TEXT,
  scanned BOOLEAN
);
INSERT INTO sales VALUES
  (1, 3, 13, '2025-06-13 08:08:00', 'VIP', 6, 30.12, 1.18, 'PAL', 0),
  (2, 6, 5, '2024-01-21 15:10:00', 'standard', 4, 111.83, 0.89, 'STAFF', 0),
  (3, 5, 13, '2024-01-26 14:15:00', 'standard', 3, 98.54, 2.25, 'EARLY', 1),
  (4, 7, 3, '2025-06-06 11:20:00', 'early bird', 5, 86.28, 4.85, NULL, 0),
  (5, 8, 9, '2021-12-03 10:53:00', 'standard', 2, 116.02, 2.76, NULL, 0),
  (6, 9, 10, '2025-06-06 10:28:00', 'VIP', 5, 78.47, 1.15, 'PAL', 1),
  (7, 8, 2, '2025-02-18 10:28:00', 'standard', 3, 12.8, 5.34, NULL, 1),
  (8, 1, 5, '2025-05-20 16:11:00', 'VIP', 8, 33.59, 5.43, 'EARLY', 1),
  (9, 2, 9, '2025-02-12 16:11:00', 'early bird', 5, 90.21, 5.91, NULL, 0),
  (10, 3, 5, '2025-05-25 10:12:00', 'early bird', 2, 53.51, 2.46, 'EARLY', 0),
  (11, 1, 11, '2025-04-19 14:16:00', 'early bird', 7, 47.3, 5.2, 'EARLY', 1),
  (12, 1, 3, '2025-05-23 18:26:00', 'VIP', 1, 86.97, 3.38, NULL, 1),
  (13, 2, 5, '2025-06-11 12:45:00', 'VIP', 3, 72.08, 4.46, NULL, 1),
  (14, 6, 3, '2023-05-10 15:49:00', 'early bird', 1, 95.62, 5.83, 'PAL', 0),
  (15, 7, 4, '2025-02-19 17:30:00', 'standard', 8, 85.43, 1.61, 'PAL', 1),
  (16, 1, 7, '2024-12-07 16:36:00', 'standard', 6, 71.91, 5.97, 'PAL', 0),
  (17, 8, 6, '2022-02-08 11:47:00', 'early bird', 4, 82.46, 0.67, 'STAFF', 0),
  (18, 8, 1, '2024-05-14 17:28:00', 'early bird', 1, 73.22, 4.68, 'EARLY', 1),
  (19, 9, 12, '2025-05-18 13:16:00', 'standard', 7, 47.96, 2.78, 'STAFF', 0),
  (20, 7, 4, '2025-05-12 14:08:00', 'VIP', 4, 47.94, 0.98, 'EARLY', 1);

CREATE TABLE refunds (
  id INTEGER PRIMARY KEY,
  sale_id INTEGER REFERENCES sales(id),
  requested_on DATE,
  paid_on DATE,
  amount REAL,
  reason TEXT
);
INSERT INTO refunds VALUES
  (1, 11, '2023-07-27', '2023-08-02', 149.61, 'event moved'),
  (2, 10, '2023-07-31', '2023-08-07', 13.61, 'event moved'),
  (3, 19, '2025-05-10', '2025-05-15', 134.4, 'event moved'),
  (4, 9, '2025-05-22', '2025-05-25', 90.83, 'duplicate'),
  (5, 13, '2024-09-30', '2024-10-08', 198.78, 'illness'),
  (6, 11, '2024-02-26', '2024-03-04', 10.2, 'illness'),
  (7, 19, '2023-07-19', '2023-07-28', 37.63, 'event moved'),
  (8, 3, '2022-04-11', '2022-04-17', 163.16, 'duplicate'),
  (9, 1, '2025-05-12', '2025-05-25', 70.95, 'event moved'),
  (10, 4, '2025-03-04', NULL, 17.46, 'illness'),
  (11, 15, '2024-07-01', NULL, 199.78, 'illness'),
  (12, 5, '2025-02-10', '2025-02-11', 49.34, 'illness'),
  (13, 13, '2024-09-03', NULL, 88.19, 'illness'),
  (14, 11, '2024-09-29', '2024-10-12', 53.44, 'duplicate'),
  (15, 4, '2025-05-22', NULL, 174.82, 'duplicate'),
  (16, 8, '2022-07-17', NULL, 197.71, 'illness'),
  (17, 10, '2025-03-29', '2025-04-04', 195.81, 'duplicate'),
  (18, 9, '2025-05-10', '2025-05-17', 67.01, 'duplicate'),
  (19, 12, '2025-06-12', '2025-06-24', 186.43, 'duplicate'),
  (20, 2, '2024-05-01', '2024-05-07', 7.5, 'event moved');
