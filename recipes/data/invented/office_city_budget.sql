CREATE TABLE budget_lines (
  dept_nm TEXT,
  prog_desc TEXT,
  fund_src TEXT,
  fy INTEGER,
  amt_budgeted INTEGER,
  amt_spent INTEGER,
  fte_cnt INTEGER,
  is_capital TEXT
);
INSERT INTO budget_lines VALUES
  ('Parks', 'Station repair', 'grant', 2024, 2254466, 1985228, 130, 'N'),
  ('Parks', 'Story hours', 'grant', 2021, 3704295, 1198851, 40, 'Y'),
  ('Transit', 'Story hours', 'general', 2021, 3454877, 503332, 110, 'Y'),
  ('Fire', 'Tree care', 'bond', 2025, 3729783, 1523115, 74, 'Y'),
  ('Libraries', 'Night buses', 'general', 2025, 398180, 4089097, 195, 'Y'),
  ('Fire', 'Bike lanes', 'bond', 2024, 3197943, 3524882, 172, 'Y'),
  ('Fire', 'Night buses', 'grant', 2021, 1061621, 1704774, 3, 'Y'),
  ('Transit', 'Pool repair', 'bond', 2022, 1004330, 1325550, 83, 'N');
