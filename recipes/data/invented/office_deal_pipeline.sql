CREATE TABLE Deals (
  "Deal Name" TEXT,
  Account TEXT,
  Owner TEXT,
  Stage TEXT,
  "Deal Value ($)" INTEGER,
  "Win Probability" REAL,
  Created TEXT,
  "Close Date" DATE,
  "Lead Source" TEXT,
  "# Meetings" INTEGER
);
INSERT INTO Deals VALUES
  ('Cloud move', 'Gale Foods', 'Carla Pryce', 'Won', 25548, 0.94, '2020-09-05', '2025-04-06', 'Referral', 4),
  ('Fleet renewal', 'Holt Partners', 'Lars Kemp', 'Prospect', 62605, 0.33, '2022-11-12', '2023-09-09', 'Cold call', 13),
  ('Office refit', 'Moreau Works', 'Mina Kemp', 'Lost', 206974, 0.74, '2022-09-08', '2021-08-12', 'Cold call', 12),
  ('Pilot scheme', 'Pryce Partners', 'Ada Yates', 'Proposal', 80701, 0.43, '2025-09-18', '2020-05-12', 'Cold call', 5),
  ('Data audit', 'Voss Supply', 'Farid Ibarra', 'Proposal', 204004, 0.24, '2022-07-07', '2022-08-17', 'Webinar', 4),
  ('Support renewal', 'Quill Supply', 'Greta Nakata', 'Proposal', 203353, 0.32, '2021-05-24', '2022-08-04', 'Webinar', 5),
  ('Kiosk trial', 'Holt Supply', 'Noor Joshi', 'Proposal', 88042, 0.54, '2022-02-01', '2021-02-22', 'Referral', 8),
  ('Rebrand', 'Brook Labs', 'Dev Wray', 'Lost', 153271, 0.86, '2020-05-12', NULL, 'Webinar', 8);
