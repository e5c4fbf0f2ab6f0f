CREATE TABLE lang (
  lang_code TEXT PRIMARY KEY,
  lang_name TEXT,
  speakers_m INTEGER
);
INSERT INTO lang VALUES
  ('en', 'Polish', 557),
  ('fr', 'Korean', 1046),
  ('pl', 'Swahili', 1385),
  ('sw', 'English', 1329),
  ('ko', 'French', 344);

CREATE TABLE freelancer (
  fl_id INTEGER PRIMARY KEY,
  fl_name TEXT,
  mother_tongue TEXT REFERENCES lang(lang_code),
  per_word REAL,
  certified TEXT
);
INSERT INTO freelancer VALUES
  (1, 'Pia Ibarra', 'fr', 0.05, 'Y'),
  (2, 'Vera Eriks', 'pl', 0.24, 'Y'),
  (3, 'Greta Soler', 'pl', 0.08, 'N'),
  (4, 'Mina Lindt', 'pl', 0.18, 'Y'),
  (5, 'Jonas Dunmore', 'en', 0.18, 'Y'),
  (6, 'Pia Brook', 'en', 0.29, 'N'),
  (7, 'Zoe Brook', 'fr', 0.28, 'Y'),
  (8, 'Kira Eriks', 'fr', 0.16, 'N');

CREATE TABLE account (
  acc_id INTEGER PRIMARY KEY,
  acc_name TEXT,
  field TEXT
);
INSERT INTO account VALUES
  (1, 'Soler Group', 'legal'),
  (2, 'Wray Supply', 'legal'),
  (3, 'Quill Group', 'games'),
  (4, 'Rusk Supply', 'medical'),
  (5, 'Rusk Labs', 'medical');

CREATE TABLE job (
  job_id INTEGER PRIMARY KEY,
  ordered_by INTEGER REFERENCES account(acc_id),
  given_to INTEGER REFERENCES freelancer(fl_id),
  source_lang TEXT REFERENCES lang(lang_code),
  target_lang TEXT REFERENCES lang(lang_code),
  word_cnt INTEGER,
  due TEXT,
  delivered DATE,
  qa_score INTEGER
);
INSERT INTO job VALUES
  (1, 4, 4, 'sw', 'fr', 35670, '2024-01-10', '2025-06-26', 81),
  (2, 2, 4, 'sw', 'sw', 54300, '2024-02-02', '2020-06-18', 78),
  (3, 4, 7, 'pl', 'sw', 13062, '2022-07-24', '2022-01-21', 80),
  (4, 4, 7, 'en', 'pl', 15462, '2021-08-11', '2020-10-03', 65),
  (5, 3, 6, 'en', 'en', 8746, '2021-08-03', '2023-08-08', 70),
  (6, 2, 6, 'pl', 'fr', 21102, '2023-10-06', '2020-08-24', 65),
  (7, 2, 7, 'sw', 'en', 47421, '2020-04-18', '2021-06-09', 95),
  (8, 2, 1, 'fr', 'fr', 36400, '2025-02-27', NULL, 57);
