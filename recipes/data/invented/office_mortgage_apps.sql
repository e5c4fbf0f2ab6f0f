CREATE TABLE mortgage_applications (
  app_ref TEXT,
  applicant TEXT,
  loan_officer TEXT,
  property_type TEXT,
  property_value INTEGER,
  loan_amount INTEGER,
  applicant_income INTEGER,
  coapplicant_income INTEGER,
  term_years INTEGER,
  rate_type TEXT,
  decision TEXT,
  decided_on TEXT,
  first_home TEXT
);
INSERT INTO mortgage_applications VALUES
  ('AM682', 'Lars Okoro', 'Tessa Okoro', 'farm', 195562, 604268, 69970, 38388, 13, 'tracker', 'declined', '2020-08-24', 'Y'),
  ('AK392', 'Noor Thorne', 'Lars Wray', 'farm', 261411, 892871, 30756, 89338, 14, 'tracker', 'referred', '2025-08-20', 'N'),
  ('AM839', 'Dev Thorne', 'Carla Pryce', 'flat', 1181242, 385178, 83186, 53893, 11, 'fixed', 'declined', '2021-02-02', 'Y'),
  ('AM365', 'Lars Soler', 'Otto Voss', 'flat', 579940, 171533, 154959, 101120, 30, 'tracker', 'referred', '2025-03-25', 'N'),
  ('AX651', 'Carla Moreau', 'Yusuf Wray', 'farm', 366242, 373154, 21540, 3200, 32, 'tracker', 'declined', '2023-04-01', 'N'),
  ('AM173', 'Otto Castell', 'Dev Eriks', 'house', 1177510, 431589, 163675, 77627, 17, 'fixed', 'approved', '2021-03-04', 'N'),
  ('AM115', 'Pia Yates', 'Farid Kemp', 'flat', 1199541, 344469, 167149, 39940, 20, 'fixed', 'declined', '2024-11-27', 'N'),
  ('AX732', 'Ada Wray', 'Noor Castell', 'farm', 409243, 443816, 54892, 79755, 30, 'tracker', 'approved', '2024-10-08', 'N');
