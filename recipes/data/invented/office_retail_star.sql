CREATE TABLE dim_date (
  date_key INTEGER PRIMARY KEY,
  cal_year INTEGER,
  month_name TEXT,
  day_name TEXT,
  is_holiday INTEGER
);
INSERT INTO dim_date VALUES
  (1, 2025, 'December', 'Friday', 1),
  (2, 2025, 'December', 'Friday', 1),
  (3, 2021, 'July', 'Friday', 1),
  (4, 2025, 'July', 'Saturday', 0),
  (5, 2021, 'January', 'Sunday', 1);

CREATE TABLE dim_store (
  store_key INTEGER PRIMARY KEY,
  store_name TEXT,
  store_format TEXT,
  region_name TEXT,
  floor_sqft INTEGER
);
INSERT INTO dim_store VALUES
  (1, 'Bayside', 'express', 'North', 19763),
  (2, 'Abbey', 'express', 'West', 11669),
  (3, 'Crossway', 'super', 'West', 6223),
  (4, 'Downs', 'express', 'East', 15774);

CREATE TABLE dim_product (
  product_key INTEGER PRIMARY KEY,
  product_name TEXT,
  category_name TEXT,
  brand_name TEXT
);
INSERT INTO dim_product VALUES
  (1, 'Cheddar', 'dairy', 'Goodday'),
  (2, 'Oat Milk', 'dairy', 'Ferns'),
  (3, 'Rye Bread', 'bakery', 'Goodday'),
  (4, 'Dish Soap', 'household', 'Tidy'),
  (5, 'Tinfoil', 'household', 'Goodday');

CREATE TABLE dim_promo (
  promo_key INTEGER PRIMARY KEY,
  promo_name TEXT,
  discount_pct INTEGER
);
INSERT INTO dim_promo VALUES
  (1, 'Half Price', 11),
  (2, 'Multibuy', 45),
  (3, 'Clearance', 16),
  (4, 'Bundle', 45);

CREATE TABLE fact_sales (
  date_key INTEGER REFERENCES dim_date(date_key),
  store_key INTEGER REFERENCES dim_store(store_key),
  product_key INTEGER REFERENCES dim_product(product_key),
  promo_key INTEGER REFERENCES dim_promo(promo_key),
  units INTEGER,
  revenue REAL,
  cost REAL
);
INSERT INTO fact_sales VALUES
  (2, 3, 4, 2, 189, 478.0, 246.7),
  (3, 1, 3, 1, 199, 1254.3, 687.1),
  (2, 3, 1, 1, 20, 617.2, 326.9),
  (2, 3, 4, 2, 241, 1841.7, 551.9),
  (3, 2, 2, 3, 213, 1657.6, 771.1),
  (1, 2, 4, 2, 134, 619.5, 554.6),
  (1, 1, 3, 1, 114, 1537.8, 872.3),
  (2, 3, 2, NULL, 230, 1081.4, 797.4);
