CREATE TABLE wh (
  wh_id INTEGER PRIMARY KEY,
  wh_name TEXT,
  city TEXT,
  capacity_m3 INTEGER
);
INSERT INTO wh VALUES
  (1, 'Central', 'Leeds', 5300),
  (2, 'Annex', 'Leipzig', 4100),
  (3, 'Dockside', 'Utrecht', 8800),
  (4, 'Yard Two', 'Leeds', 5200),
  (5, 'Cold Bay', 'Leeds', 8750),
  (6, 'Overflow', 'Leeds', 5700);

CREATE TABLE supplier (
  supp_id INTEGER PRIMARY KEY,
  supp_name TEXT,
  country TEXT,
  lead_time_days INTEGER,
  preferred INTEGER
);
INSERT INTO supplier VALUES
  (1, 'Granite Supply', 'Germany', 28, 1),
  (2, 'Yarrow Foods', 'Poland', 34, 1),
  (3, 'Westby Partners', 'Japan', 17, 1),
  (4, 'Harlow Holdings', 'India', 28, 0),
  (5, 'Redfern Partners', 'Japan', 36, 1),
  (6, 'Dunmore Systems', 'Poland', 40, 1),
  (7, 'Quarry Media', 'Germany', 54, 0),
  (8, 'Norcott Foods', 'Norway', 30, 0),
  (9, 'Ironwood Trading', 'Germany', 52, 1),
  (10, 'Granite Labs', 'Germany', 9, 0),
  (11, 'Cobalt Works', 'Norway', 19, 0),
  (12, 'Alder Media', 'India', 14, 0),
  (13, 'Foxglove Works', 'Germany', 17, 1),
  (14, 'Kestrel Holdings', 'Japan', 4, 0);

CREATE TABLE item (
  item_id INTEGER PRIMARY KEY,
  descr TEXT,
  sku TEXT,
  category TEXT,
  supp_id INTEGER REFERENCES supplier(supp_id),
  unit_cost REAL,
  weight_g INTEGER,
  reorder_lvl INTEGER,
  replaced_by INTEGER REFERENCES item(item_id),
  discontinued INTEGER
);
INSERT INTO item VALUES
  (1, 'Ball valve', 'SK220', 'consumable', 2, 126.65, 710, 70, NULL, 1),
  (2, 'Hex bolt', 'SK998', 'plumbing', 8, 84.09, 1660, 76, 1, 1),
  (3, 'Drive belt', 'SK264', 'plumbing', 3, 76.08, 2010, 54, 2, 0),
  (4, 'Air filter', 'SK251', 'consumable', 5, 105.23, 8010, 60, NULL, 1),
  (5, 'Gate valve', 'SK136', 'mechanical', 4, 59.58, 5760, 79, 4, 0),
  (6, 'Bearing', 'SK582', 'mechanical', 6, 61.9, 8660, 30, 4, 1),
  (7, 'Gasket', 'SK369', 'plumbing', 9, 118.85, 6510, 75, 4, 1),
  (8, 'Fuse', 'SK671', 'electrical', 5, 125.69, 4610, 57, 1, 1),
  (9, 'Relay', 'SK422', 'electrical', 10, 70.41, 1310, 12, 2, 0),
  (10, 'Oil filter', 'SK918', 'consumable', 4, 19.87, 7460, 72, NULL, 0),
  (11, 'Coupling', 'SK321', 'mechanical', 7, 123.98, 1410, 71, NULL, 0),
  (12, 'Hose clamp', 'SK994', 'electrical', 9, 5.58, 6960, 6, 4, 0);

CREATE TABLE stock (
  stock_id INTEGER PRIMARY KEY,
  item_id INTEGER REFERENCES item(item_id),
  wh_id INTEGER REFERENCES wh(wh_id),
  qty_on_hand INTEGER,
  qty_reserved INTEGER,
  bin TEXT,
  last_counted DATE
);
INSERT INTO stock VALUES
  (1, 6, 5, 212, 8, 'B210', '2025-06-10'),
  (2, 11, 4, 231, 16, 'B217', '2024-02-12'),
  (3, 10, 1, 82, 26, 'B645', '2025-02-06'),
  (4, 9, 1, 130, 6, 'B945', '2024-12-04'),
  (5, 10, 3, 43, 18, 'B366', NULL),
  (6, 1, 1, 213, 28, 'B221', '2025-04-15'),
  (7, 6, 4, 12, 28, 'B421', '2025-05-14'),
  (8, 5, 2, 274, 28, 'B222', '2025-02-02'),
  (9, 3, 4, 144, 9, 'B386', NULL),
  (10, 8, 1, 264, 6, 'B680', NULL),
  (11, 6, 4, 271, 30, 'B173', '2025-05-30'),
  (12, 8, 3, 141, 16, 'B336', NULL),
  (13, 8, 3, 109, 17, 'B296', '2025-05-09'),
  (14, 8, 5, 73, 29, 'B454', '2025-05-08'),
  (15, 9, 5, 244, 17, 'B557', '2025-04-27'),
  (16, 2, 2, 240, 4, 'B923', '2025-05-16'),
  (17, 9, 3, 69, 9, 'B728', NULL),
  (18, 3, 5, 163, 29, 'B466', '2022-09-21'),
  (19, 11, 1, 49, 25, 'B379', '2024-02-05'),
  (20, 5, 4, 298, 4, 'B275', '2025-02-01');

CREATE TABLE purchase (
  po_no INTEGER PRIMARY KEY,
  item_id INTEGER REFERENCES item(item_id),
  qty_ordered INTEGER,
  qty_received INTEGER,
  ordered_dt DATE,
  received_dt DATE,
  po_status TEXT
);
INSERT INTO purchase VALUES
  (1, 8, 326, 14, '2025-06-16', NULL, 'sent'),
  (2, 4, 271, 47, '2025-05-03', '2025-05-21', 'sent'),
  (3, 5, 463, 12, '2025-06-11', '2025-06-14', 'closed'),
  (4, 9, 399, 36, '2025-06-12', '2025-07-01', 'closed'),
  (5, 9, 179, 26, '2025-06-12', '2025-07-03', 'draft'),
  (6, 10, 61, 10, '2025-06-11', NULL, 'draft'),
  (7, 11, 92, 11, '2025-04-23', NULL, 'closed'),
  (8, 7, 68, 9, '2024-04-08', NULL, 'sent'),
  (9, 4, 275, 41, '2024-05-09', '2024-05-24', 'sent'),
  (10, 6, 459, 45, '2025-01-22', '2025-03-02', 'sent'),
  (11, 10, 479, 1, '2025-05-17', '2025-06-14', 'closed'),
  (12, 2, 71, 50, '2025-06-14', '2025-06-16', 'closed'),
  (13, 7, 334, 21, '2021-11-14', '2021-11-18', 'draft'),
  (14, 2, 366, 22, '2024-09-25', '2024-10-14', 'closed'),
  (15, 10, 251, 4, '2025-05-13', '2025-06-16', 'draft'),
  (16, 10, 183, 34, '2024-05-09', NULL, 'draft'),
  (17, 1, 249, 32, '2025-04-20', NULL, 'sent'),
  (18, 6, 495, 44, '2024-03-31', '2024-04-13', 'draft'),
  (19, 1, 460, 42, '2025-05-15', '2025-05-17', 'sent'),
  (20, 9, 383, 48, '2024-10-13', '2024-11-03', 'draft');

CREATE TABLE transfer (
  xfer_id INTEGER PRIMARY KEY,
  item_id INTEGER REFERENCES item(item_id),
  from_wh INTEGER REFERENCES wh(wh_id),
  to_wh INTEGER REFERENCES wh(wh_id),
  qty_moved INTEGER,
  moved_ts DATETIME
);
INSERT INTO transfer VALUES
  (1, 2, 3, 3, 34, '2023-09-17 08:34:00'),
  (2, 6, 5, 3, 87, '2025-06-16 13:01:00'),
  (3, 4, 3, 4, 48, '2025-05-17 18:58:00'),
  (4, 9, 3, 2, 21, '2025-06-06 15:19:00'),
  (5, 9, 1, 2, 61, '2022-06-10 17:04:00'),
  (6, 8, 1, 4, 86, '2021-09-03 09:34:00'),
  (7, 10, 1, 3, 19, '2025-06-07 13:28:00'),
  (8, 3, 2, 2, 71, '2025-05-12 08:36:00'),
  (9, 5, 3, 5, 11, '2025-03-16 17:10:00'),
  (10, 6, 3, 4, 89, '2024-01-25 17:09:00'),
  (11, 4, 2, 4, 81, '2025-05-19 09:06:00'),
  (12, 8, 1, 5, 45, '2025-05-11 14:37:00'),
  (13, 5, 1, 3, 34, '2025-05-28 13:23:00'),
  (14, 7, 1, 1, 64, '2025-06-10 08:03:00'),
  (15, 2, 3, 5, 31, '2025-04-28 14:19:00'),
  (16, 10, 3, 5, 36, '2025-05-14 14:34:00'),
  (17, 8, 5, 4, 53, '2022-05-27 17:56:00'),
  (18, 8, 4, 3, 23, '2023-04-19 17:00:00'),
  (19, 11, 4, 4, 8, '2025-05-07 11:16:00'),
  (20, 5, 4, 3, 88, '2024-01-23 18:57:00');
