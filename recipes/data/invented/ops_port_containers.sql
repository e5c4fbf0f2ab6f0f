CREATE TABLE shipping_line (
  line_code INTEGER PRIMARY KEY,
  line_name TEXT,
  home_country TEXT,
  credit_days INTEGER
);
INSERT INTO shipping_line VALUES
  (1, 'Bluewake', 'Germany', 78),
  (2, 'Norsea', 'Canada', 45),
  (3, 'Meridian Box', 'Germany', 43),
  (4, 'Coral Link', 'Norway', 87),
  (5, 'Transpolar', 'Norway', 14),
  (6, 'Eastwind', 'Kenya', 55);

CREATE TABLE consignee (
  consignee_id INTEGER PRIMARY KEY,
  company TEXT,
  city TEXT,
  trusted_trader BOOLEAN
);
INSERT INTO consignee VALUES
  (1, 'Marlin Trading', 'Ghent', 0),
  (2, 'Tidewater Partners', 'Perth', 1),
  (3, 'Pinnacle Systems', 'Lyon', 1),
  (4, 'Kestrel Foods', 'Lyon', 0),
  (5, 'Foxglove Media', 'Ghent', 1),
  (6, 'Ironwood Trading', 'Ghent', 0),
  (7, 'Juniper Holdings', 'Dublin', 0),
  (8, 'Brightway Trading', 'Lyon', 1),
  (9, 'Alder Trading', 'Perth', 1),
  (10, 'Everly Labs', 'Perth', 0),
  (11, 'Westby Holdings', 'Dublin', 0),
  (12, 'Norcott Trading', 'Ghent', 0),
  (13, 'Redfern Labs', 'Dublin', 1),
  (14, 'Solace Group', 'Perth', 1);

CREATE TABLE yard_block (
  block_id INTEGER PRIMARY KEY,
  block_name TEXT,
  slots INTEGER,
  has_power BOOLEAN
);
INSERT INTO yard_block VALUES
  (1, 'A1', 446, 1),
  (2, 'A2', 523, 0),
  (3, 'B1', 300, 1),
  (4, 'B2', 468, 0),
  (5, 'C1', 520, 1),
  (6, 'R1', 391, 0);

CREATE TABLE container (
  container_id INTEGER PRIMARY KEY,
  box_no TEXT,
  line_code INTEGER REFERENCES shipping_line(line_code),
  consignee_id INTEGER REFERENCES consignee(consignee_id),
  block_id INTEGER REFERENCES yard_block(block_id),
  size_ft INTEGER,
  box_type TEXT,
  gross_kg INTEGER,
  origin_country TEXT,
  gate_in DATETIME,
  gate_out DATETIME,
  customs_status TEXT,
  cargo_value_usd INTEGER
);
INSERT INTO container VALUES
  (1, 'CNU412', 4, 13, 5, 40, 'reefer', 6050, 'Brazil', '2024-02-06 18:37:00', '2024-02-22 18:37:00', 'cleared', 140500),
  (2, 'CNU655', 5, 8, 3, 44, 'flatrack', 29200, 'Spain', '2025-06-10 08:31:00', '2025-06-13 08:31:00', 'held', 376200),
  (3, 'CNU544', 3, 7, 5, 21, 'dry', 12950, 'Brazil', '2025-06-12 08:53:00', NULL, 'cleared', 101250),
  (4, 'CNU503', 5, 9, 3, 26, 'reefer', 4750, 'Kenya', '2025-04-26 15:39:00', '2025-05-08 15:39:00', 'held', 326450),
  (5, 'CNU870', 3, 12, 1, 35, 'tank', 23550, 'Japan', '2025-05-12 19:15:00', '2025-05-27 19:15:00', 'cleared', 184600),
  (6, 'CNU724', 2, 7, 1, 39, 'tank', 29300, 'Japan', '2024-12-14 15:28:00', '2024-12-16 15:28:00', 'held', 381000),
  (7, 'CNU152', 4, 9, 5, 32, 'flatrack', 17600, 'India', '2024-02-22 13:07:00', NULL, 'pending', 16500),
  (8, 'CNU541', 4, 3, 4, 28, 'tank', 26750, 'Kenya', '2024-02-10 17:33:00', NULL, 'held', 60650),
  (9, 'CNU922', 4, 6, 1, 41, 'dry', 17000, 'France', '2025-06-14 16:43:00', NULL, 'pending', 196350),
  (10, 'CNU904', 5, 8, 1, 32, 'flatrack', 20200, 'India', '2025-01-28 15:16:00', NULL, 'pending', 66600),
  (11, 'CNU640', 2, 2, 4, 30, 'dry', 22450, 'Japan', '2025-06-11 10:56:00', '2025-06-19 10:56:00', 'pending', 80350),
  (12, 'CNU576', 5, 4, 3, 41, 'dry', 20200, 'Spain', '2022-06-15 12:47:00', '2022-07-04 12:47:00', 'held', 22150),
  (13, 'CNU988', 4, 5, 5, 38, 'reefer', 17100, 'France', '2025-02-18 16:27:00', NULL, 'cleared', 319200),
  (14, 'CNU556', 1, 5, 4, 34, 'reefer', 21600, 'Brazil', '2025-04-07 09:18:00', '2025-04-27 09:18:00', 'cleared', 138500);

CREATE TABLE inspection (
  inspection_id INTEGER PRIMARY KEY,
  container_id INTEGER REFERENCES container(container_id),
  inspector TEXT,
  started DATETIME,
  finished DATETIME,
  method TEXT,
  passed BOOLEAN
);
INSERT INTO inspection VALUES
  (1, 6, 'Rosa Klein', '2024-11-19 09:33:00', '2024-11-19 12:50:00', 'documents', 1),
  (2, 4, 'Yusuf Kaur', '2025-05-30 11:17:00', '2025-05-30 14:37:00', 'documents', 0),
  (3, 3, 'Rania Yilmaz', '2024-10-15 07:30:00', '2024-10-15 09:42:00', 'documents', 0),
  (4, 3, 'Tariq Reyes', '2025-03-14 12:53:00', '2025-03-14 15:59:00', 'physical', 1),
  (5, 11, 'Keiko Baptiste', '2025-04-02 09:57:00', '2025-04-02 12:09:00', 'xray', 1),
  (6, 9, 'Amara Okoye', '2025-05-24 19:58:00', '2025-05-24 23:10:00', 'xray', 0),
  (7, 2, 'Gus Dunne', '2025-05-21 15:28:00', '2025-05-21 15:36:00', 'xray', 0),
  (8, 10, 'Fiona Quinn', '2023-01-04 14:45:00', '2023-01-04 16:49:00', 'xray', 1),
  (9, 9, 'Nora Eriksen', '2024-02-10 17:21:00', '2024-02-10 19:47:00', 'physical', 0),
  (10, 10, 'Marco Cho', '2023-07-18 19:01:00', '2023-07-18 19:44:00', 'documents', 0),
  (11, 5, 'Hugo Kemp', '2025-05-09 15:38:00', '2025-05-09 15:54:00', 'xray', 1),
  (12, 12, 'Nils Sato', '2023-03-05 19:19:00', '2023-03-05 20:09:00', 'xray', 1),
  (13, 2, 'Wes Gill', '2024-04-22 11:37:00', '2024-04-22 13:54:00', 'physical', 1),
  (14, 1, 'Lena Ferreira', '2025-06-14 15:14:00', '2025-06-14 15:21:00', 'documents', 0),
  (15, 4, 'Aidan Vargas', '2025-06-09 08:53:00', '2025-06-09 11:25:00', 'physical', 1),
  (16, 1, 'Kofi Petrov', '2023-12-29 09:05:00', '2023-12-29 11:02:00', 'physical', 0),
  (17, 9, 'Carla Rossi', '2024-02-24 13:00:00', '2024-02-24 13:58:00', 'physical', 0),
  (18, 7, 'Pablo Jansen', '2023-12-23 16:41:00', '2023-12-23 17:35:00', 'documents', 0),
  (19, 6, 'Uma Acheson', '2025-02-11 07:05:00', '2025-02-11 09:36:00', 'physical', 1),
  (20, 11, 'Hana Haddad', '2025-01-29 08:27:00', '2025-01-29 10:57:00', 'xray', 1);

CREATE TABLE charge (
  charge_id INTEGER PRIMARY KEY,
  container_id INTEGER REFERENCES container(container_id),
  charge_type TEXT,
  billed_on DATE,
  amount_usd REAL,
  waived BOOLEAN
);
INSERT INTO charge VALUES
  (1, 13, 'cleaning', '2025-06-18', 83.59, 0),
  (2, 8, 'storage', '2024-09-16', 492.77, 0),
  (3, 6, 'lift', '2021-12-29', 202.82, 1),
  (4, 4, 'cleaning', '2024-11-26', 522.04, 0),
  (5, 7, 'lift', '2024-05-16', 1636.31, 0),
  (6, 1, 'cleaning', '2025-04-25', 910.07, 1),
  (7, 5, 'cleaning', '2025-06-15', 979.41, 1),
  (8, 7, 'lift', '2025-05-28', 1553.96, 1),
  (9, 3, 'power', '2025-03-19', 1076.36, 0),
  (10, 10, 'power', '2021-12-21', 419.0, 1),
  (11, 2, 'cleaning', '2024-12-30', 902.02, 1),
  (12, 12, 'storage', '2025-03-22', 187.83, 1),
  (13, 11, 'storage', '2025-04-27', 980.58, 0),
  (14, 12, 'storage', '2022-09-26', 118.57, 0),
  (15, 7, 'lift', '2021-07-31', 1691.13, 0),
  (16, 8, 'power', '2024-01-11', 728.93, 0),
  (17, 4, 'power', '2022-07-31', 1600.41, 1),
  (18, 10, 'storage', '2025-06-07', 441.14, 1),
  (19, 7, 'power', '2024-10-04', 1248.53, 1),
  (20, 7, 'lift', '2025-06-18', 664.19, 0);
