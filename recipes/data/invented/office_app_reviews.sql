CREATE TABLE store_reviews (
  reviewId INTEGER PRIMARY KEY,
  appName TEXT,
  appVersion TEXT,
  reviewer TEXT,
  starRating INTEGER,
  reviewText TEXT,
  deviceOS TEXT,
  lang TEXT,
  thumbsUp INTEGER,
  postedAt DATE,
  repliedAt DATE
);
INSERT INTO store_reviews VALUES
  (1, 'Budgeteer', 'v1', 'Farid Moreau', 3, 'love the widgets', 'Android', 'English', 271, '2023-07-26', '2024-02-11'),
  (2, 'Budgeteer', 'v3', 'Dev Holt', 2, 'crashing on start', 'Android', 'German', 28, '2024-06-13', '2023-02-26'),
  (3, 'Sleepwell', 'v1', 'Tessa Gale', 4, 'love the widgets', 'Android', 'Hindi', 135, '2025-04-05', '2025-03-07'),
  (4, 'Budgeteer', 'v2', 'Carla Gale', 2, 'slow to sync', 'Android', 'German', 211, '2025-11-07', '2020-12-12'),
  (5, 'Sleepwell', 'v3', 'Vera Dunmore', 3, 'crashing on start', 'Android', 'German', 331, '2021-11-08', '2025-11-13'),
  (6, 'Sleepwell', 'v1', 'Sana Okoro', 2, 'love the widgets', 'Android', 'Hindi', 389, '2020-09-01', '2023-11-05'),
  (7, 'Sleepwell', 'v2', 'Pia Farrow', 4, 'keeps crashing', 'iOS', 'English', 242, '2021-02-03', '2023-01-14'),
  (8, 'Trailmate', 'v1', 'Uma Voss', 4, 'too many ads', 'iOS', 'Hindi', 290, '2025-12-26', NULL);
