CREATE TABLE tickets (
  ticket_no INTEGER PRIMARY KEY,
  plate TEXT,
  vehicle_colour TEXT,
  vehicle_type TEXT,
  street TEXT,
  zone TEXT,
  offence TEXT,
  fine INTEGER,
  amount_paid INTEGER,
  issued_on TEXT,
  paid_on TEXT,
  warden TEXT,
  appealed TEXT
);
INSERT INTO tickets VALUES
  (1, 'KX41', 'silver', 'car', 'Alder Street', 'C', 'double parking', 147, 5, '2020-04-28', '2022-04-01', 'Umar Farrowe', 'y'),
  (2, 'KX79', 'red', 'motorbike', 'Cobalt Street', 'B', 'double parking', 89, 60, '2024-07-11', '2024-03-17', 'Otto Ivers', 'y'),
  (3, 'KX27', 'red', 'van', 'Onyx Street', 'C', 'no permit', 53, 72, '2020-09-24', '2025-10-26', 'Yara Jarrow', 'y'),
  (4, 'KX44', 'silver', 'van', 'Umber Street', 'C', 'double parking', 192, 0, '2019-10-13', '2020-11-26', 'Jonas Farrowe', 'y'),
  (5, 'KX83', 'silver', 'car', 'Harbor Street', 'A', 'no permit', 66, 91, '2020-12-09', NULL, 'Jonas Wexler', 'y'),
  (6, 'KX80', 'black', 'car', 'Kestrel Street', 'C', 'expired meter', 165, 79, '2019-03-03', '2019-07-22', 'Lars Pellow', 'n');
