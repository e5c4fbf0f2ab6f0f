CREATE TABLE hhld (
  hhld_ref INTEGER PRIMARY KEY,
  lead_applicant TEXT,
  no_of_adults INTEGER,
  no_of_children INTEGER,
  band TEXT,
  wkly_income INTEGER,
  applied_dt TEXT
);
INSERT INTO hhld VALUES
  (1, 'Sana Okoro', 3, 0, 'high', 727, '2024-04-02'),
  (2, 'Ada Kemp', 2, 3, 'urgent', 214, '2021-05-10'),
  (3, 'Farid Joshi', 4, 4, 'high', 831, '2020-02-20'),
  (4, 'Marcus Eriks', 3, 3, 'high', 803, '2020-05-19'),
  (5, 'Owen Eriks', 4, 4, 'standard', 302, '2024-01-01');

CREATE TABLE estate (
  est_ref INTEGER PRIMARY KEY,
  est_nm TEXT,
  borough TEXT,
  built_yr INTEGER
);
INSERT INTO estate VALUES
  (1, 'Mill Fields', 'Whitlow', 2010),
  (2, 'Larch Court', 'Elmsford', 1976),
  (3, 'Quarry View', 'Whitlow', 1977),
  (4, 'The Maltings', 'Tarn', 1971);

CREATE TABLE dwelling (
  dw_ref INTEGER PRIMARY KEY,
  on_estate INTEGER REFERENCES estate(est_ref),
  addr TEXT,
  no_of_bedrooms INTEGER,
  wkly_rent INTEGER,
  step_free TEXT
);
INSERT INTO dwelling VALUES
  (1, 2, '20 Lindt Street', 1, 99, 'Y'),
  (2, 2, '35 Lindt Lane', 2, 236, 'N'),
  (3, 1, '21 Alder Lane', 1, 195, 'Y'),
  (4, 1, '88 Ibarra Street', 4, 227, 'Y'),
  (5, 3, '37 Thorne Road', 2, 210, 'N'),
  (6, 2, '81 Eriks Street', 5, 208, 'N'),
  (7, 2, '58 Voss Road', 1, 221, 'Y'),
  (8, 1, '62 Soler Road', 3, 133, 'N');

CREATE TABLE offer (
  offer_ref INTEGER PRIMARY KEY,
  hhld INTEGER REFERENCES hhld(hhld_ref),
  dwelling INTEGER REFERENCES dwelling(dw_ref),
  offer_dt DATE,
  response TEXT
);
INSERT INTO offer VALUES
  (1, 4, 7, '2023-10-14', 'accepted'),
  (2, 4, 3, '2020-10-14', 'accepted'),
  (3, 2, 1, '2023-07-22', 'pending'),
  (4, 1, 7, '2021-02-14', 'accepted'),
  (5, 1, 2, '2024-01-18', 'declined'),
  (6, 4, 1, '2023-11-28', 'declined'),
  (7, 4, 4, '2025-07-03', 'declined'),
  (8, 3, 2, '2022-11-11', 'accepted');
