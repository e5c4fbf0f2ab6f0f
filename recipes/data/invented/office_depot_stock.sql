CREATE TABLE whse (
  whse_id INTEGER PRIMARY KEY,
  whse_nm TEXT,
  loc_city TEXT,
  cap_pallets INTEGER
);
INSERT INTO whse VALUES
  (1, 'Harbour', 'Leeds', 4446),
  (2, 'Ridge', 'Leeds', 4766),
  (3, 'Airfield', 'Lyon', 4855),
  (4, 'Midtown', 'Dublin', 956);

CREATE TABLE vndr (
  vndr_id INTEGER PRIMARY KEY,
  vndr_nm TEXT,
  ctry TEXT,
  lead_days INTEGER
);
INSERT INTO vndr VALUES
  (1, 'Soler Supply', 'Italy', 39),
  (2, 'Kemp Supply', 'Italy', 49),
  (3, 'Thorne Group', 'France', 7),
  (4, 'Dunmore Partners', 'Japan', 5),
  (5, 'Dunmore Labs', 'India', 14);

CREATE TABLE itm (
  itm_id INTEGER PRIMARY KEY,
  itm_desc TEXT,
  src INTEGER REFERENCES vndr(vndr_id),
  unit_cost REAL,
  wt_kg REAL,
  discont_flg TEXT
);
INSERT INTO itm VALUES
  (1, 'Tape Gun', 3, 167.9, 25.56, 'N'),
  (2, 'Hand Truck', 1, 199.4, 38.65, 'Y'),
  (3, 'Steel Shelf', 1, 158.4, 28.54, 'N'),
  (4, 'Bubble Wrap', 3, 173.5, 32.05, 'N'),
  (5, 'Steel Bin', 3, 83.6, 20.83, 'Y'),
  (6, 'Label Roll', 2, 192.9, 25.77, 'Y');

CREATE TABLE stk_lvl (
  whse INTEGER REFERENCES whse(whse_id),
  itm INTEGER REFERENCES itm(itm_id),
  qty_on_hand INTEGER,
  qty_reserved INTEGER,
  reorder_pt INTEGER
);
INSERT INTO stk_lvl VALUES
  (1, 1, 579, 22, 70),
  (2, 5, 93, 97, 175),
  (3, 2, 296, 66, 188),
  (3, 3, 216, 24, 185),
  (1, 3, 554, 33, 49),
  (3, 3, 713, 97, 61),
  (2, 2, 216, 21, 171),
  (2, 2, 754, 6, 50);
