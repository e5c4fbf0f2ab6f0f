CREATE TABLE "FY25 budget v4" (
  "Cost Centre" TEXT,
  "Line item" TEXT,
  Owner TEXT,
  "Budget ($)" INTEGER,
  "Actual ($)" INTEGER,
  "Forecast ($)" INTEGER,
  "PY Actual" INTEGER,
  "Capex/Opex" TEXT
);
INSERT INTO "FY25 budget v4" VALUES
  ('Marketing', 'Travel', 'Tom Veck', 43701, 76479, 29114, 29845, 'Opex'),
  ('Marketing', 'Software', 'Tom Veck', 64471, 23552, 49714, 60244, 'Opex'),
  ('Marketing', 'Training', 'Priya Rao', 17994, 23803, 27099, 78309, 'Capex'),
  ('Marketing', 'Contractors', 'Priya Rao', 45605, 58405, 5512, 42986, 'Opex'),
  ('Facilities', 'Travel', 'Tom Veck', 71627, 61026, 87041, 56497, 'Opex'),
  ('Facilities', 'Software', 'Ines Duarte', 8187, 5780, 73368, 25337, 'Capex'),
  ('Facilities', 'Training', 'Ines Duarte', 23202, 19770, 21639, 7656, 'Opex'),
  ('Facilities', 'Contractors', 'Ines Duarte', 76710, 75538, 90599, 26890, 'Opex'),
  ('IT', 'Travel', 'Priya Rao', 53671, 89501, 75100, 39872, 'Opex'),
  ('IT', 'Software', 'Priya Rao', 44479, 47645, 39355, 75579, 'Capex'),
  ('IT', 'Training', 'Priya Rao', 60758, 23209, 6329, 14547, 'Capex'),
  ('IT', 'Contractors', 'Ines Duarte', 69438, 81250, 37139, 78580, 'Capex'),
  ('Legal', 'Travel', 'Tom Veck', 33053, 26204, 88300, 8728, 'Opex'),
  ('Legal', 'Software', 'Tom Veck', 64112, 34854, 70887, 32255, 'Opex'),
  ('Legal', 'Training', 'Priya Rao', 70099, 13481, 70057, 6589, 'Opex'),
  ('Legal', 'Contractors', 'Ines Duarte', 17302, 36889, 42955, 14330, 'Opex');
