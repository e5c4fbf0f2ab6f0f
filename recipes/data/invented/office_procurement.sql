CREATE TABLE cost_centre (
  cc_id INTEGER PRIMARY KEY,
  cc_name TEXT,
  annual_budget INTEGER,
  head TEXT
);
INSERT INTO cost_centre VALUES
  (1, 'Catering', 558536, 'Pia Holt'),
  (2, 'Security', 276552, 'Mina Soler'),
  (3, 'Library', 369053, 'Noor Kemp'),
  (4, 'Facilities', 522482, 'Owen Ueda');

CREATE TABLE supplier (
  sup_id INTEGER PRIMARY KEY,
  name TEXT,
  city TEXT,
  payment_terms_days INTEGER,
  is_preferred TEXT
);
INSERT INTO supplier VALUES
  (1, 'Voss Supply', 'Perth', 62, 'N'),
  (2, 'Pryce Media', 'Bristol', 79, 'N'),
  (3, 'Ibarra Supply', 'Oslo', 31, 'Y'),
  (4, 'Eriks Media', 'Perth', 81, 'Y'),
  (5, 'Soler Media', 'Oslo', 22, 'N');

CREATE TABLE employee (
  emp_id INTEGER PRIMARY KEY,
  name TEXT,
  signing_limit INTEGER
);
INSERT INTO employee VALUES
  (1, 'Hugo Ibarra', 11434),
  (2, 'Mina Lindt', 14417),
  (3, 'Ada Joshi', 30023),
  (4, 'Pia Wray', 12606),
  (5, 'Ravi Pryce', 23466);

CREATE TABLE purchase_order (
  po_id INTEGER PRIMARY KEY,
  charged_to INTEGER REFERENCES cost_centre(cc_id),
  supplier INTEGER REFERENCES supplier(sup_id),
  requested_by INTEGER REFERENCES employee(emp_id),
  approved_by INTEGER REFERENCES employee(emp_id),
  net_amount REAL,
  vat_amount REAL,
  raised_on TEXT,
  state TEXT
);
INSERT INTO purchase_order VALUES
  (1, 1, 4, 2, 4, 25647.0, 3652.2, '2022-01-08', 'sent'),
  (2, 3, 1, 1, 4, 15238.3, 3304.1, '2020-04-07', 'sent'),
  (3, 3, 1, 2, 4, 12037.5, 3169.8, '2021-12-28', 'sent'),
  (4, 2, 3, 2, 4, 3791.1, 7365.3, '2025-01-12', 'sent'),
  (5, 2, 4, 1, 4, 27732.1, 4524.8, '2020-10-26', 'received'),
  (6, 1, 3, 1, 2, 32365.2, 3769.3, '2025-01-15', 'draft'),
  (7, 1, 1, 1, 4, 25511.0, 6833.1, '2020-05-04', 'draft'),
  (8, 2, 1, 4, NULL, 32235.5, 1739.6, '2025-06-15', 'draft');
