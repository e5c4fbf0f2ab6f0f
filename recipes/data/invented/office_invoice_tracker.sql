CREATE TABLE invoices_2 (
  InvoiceRef TEXT,
  CustomerName TEXT,
  BillingCountry TEXT,
  ShippingCountry TEXT,
  InvoiceDate DATE,
  DueDate TEXT,
  PaidDate TEXT,
  NetTotal REAL,
  TaxTotal REAL,
  DaysOverdue INTEGER,
  RemindersSent INTEGER,
  Terms TEXT
);
INSERT INTO invoices_2 VALUES
  ('IK725', 'Kemp Supply', 'Italy', 'Spain', '2023-10-25', '2025-06-24', '2020-03-21', 18202.9, 210.2, 40, 4, 'monthly'),
  ('IK329', 'Alder Group', 'Italy', 'Brazil', '2024-08-17', '2023-05-04', '2023-12-23', 16860.1, 343.6, 46, 0, 'quarterly'),
  ('IM307', 'Brook Foods', 'Italy', 'Spain', '2024-11-20', '2020-08-21', '2022-06-19', 4407.7, 624.6, 62, 1, 'prepaid'),
  ('IM285', 'Okoro Supply', 'France', 'Spain', '2025-12-18', '2025-10-23', '2020-01-17', 8632.2, 1049.4, 88, 0, 'quarterly'),
  ('IT985', 'Okoro Foods', 'Italy', 'Canada', '2022-10-20', '2020-02-23', '2022-06-20', 11882.6, 1518.0, 67, 1, 'prepaid'),
  ('IX651', 'Moreau Foods', 'Brazil', 'Canada', '2024-01-25', '2025-12-12', '2025-10-28', 2674.6, 1440.1, 70, 1, 'quarterly'),
  ('IX418', 'Kemp Group', 'France', 'Spain', '2024-10-07', '2025-07-03', '2023-06-08', 15282.4, 1675.0, 84, 2, 'monthly'),
  ('IK788', 'Joshi Supply', 'Italy', 'Spain', '2023-05-11', '2021-08-02', NULL, 13246.8, 631.9, 78, 0, 'quarterly');
