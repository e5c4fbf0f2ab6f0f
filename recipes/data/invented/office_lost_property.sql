CREATE TABLE lostfound (
  itemno INTEGER PRIMARY KEY,
  descr TEXT,
  itemcat TEXT,
  foundat TEXT,
  founddate TEXT,
  handedinby TEXT,
  claimedby TEXT,
  claimdate DATE,
  estvalue INTEGER,
  shelfno INTEGER
);
INSERT INTO lostfound VALUES
  (1, 'house keys', 'electronics', 'car park', '2023-12-04', 'Edda Pryce', 'Ada Dunmore', '2023-10-15', 247, 7),
  (2, 'red scarf', 'valuables', 'lobby', '2025-05-20', 'Kira Gale', 'Owen Ibarra', '2025-06-21', 358, 3),
  (3, 'black umbrella', 'valuables', 'canteen', '2024-07-24', 'Vera Soler', 'Otto Okoro', '2021-11-10', 100, 9),
  (4, 'black wallet', 'valuables', 'lobby', '2022-04-20', 'Noor Gale', 'Bram Kemp', '2023-02-05', 231, 5),
  (5, 'phone charger', 'clothing', 'lobby', '2024-10-18', 'Bram Yates', 'Pia Rusk', '2025-09-21', 396, 4),
  (6, 'reading glasses', 'electronics', 'car park', '2020-09-23', 'Yusuf Quill', NULL, NULL, 114, 8);
