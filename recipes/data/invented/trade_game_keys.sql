CREATE TABLE studios (
  studio_id INTEGER PRIMARY KEY,
  studio_name TEXT,
  country TEXT,
  founded_year INTEGER
);
INSERT INTO studios VALUES
  (1, 'Paper Lantern', 'Canada', 2021),
  (2, 'Hexbyte', 'India', 1996),
  (3, 'Moon Goat', 'Poland', 2019),
  (4, 'Tin Whistle', 'Finland', 2006),
  (5, 'Deep Well', 'Poland', 2005),
  (6, 'Snowcap', 'Canada', 2020);

CREATE TABLE games (
  game_id INTEGER PRIMARY KEY,
  title TEXT,
  studio_id INTEGER REFERENCES studios (studio_id),
  genre TEXT,
  release_date DATE,
  price_cents INTEGER,
  download_bytes INTEGER,
  multiplayer BOOLEAN
);
INSERT INTO games VALUES
  (1, 'Rust Valley', 3, 'RPG', '2025-05-06', 3098, 37609629377, 1),
  (2, 'Star Courier', 4, 'horror', '2021-07-09', 2827, 73562554748, 1),
  (3, 'Moss Knight', 4, 'puzzle', '2025-05-13', 3192, 71241561268, 1),
  (4, 'Tiny Harbor', 2, 'RPG', '2024-11-11', 5733, 72175056938, 0),
  (5, 'Dread Signal', 5, 'puzzle', '2025-05-08', 1026, 6682621800, 1),
  (6, 'Kart Chaos', 1, 'puzzle', '2025-01-23', 3888, 55975451822, 1),
  (7, 'Loop Garden', 2, 'strategy', '2023-09-09', 2643, 29043510931, 1),
  (8, 'Iron Tide', 1, 'puzzle', '2024-08-16', 5878, 19192779251, 1),
  (9, 'Cat Cafe Tycoon', 3, 'racing', '2025-03-06', 5829, 81834176539, 0),
  (10, 'Last Ember', 1, 'puzzle', '2024-11-10', 4704, 2647070866, 1);

CREATE TABLE platforms (
  platform_id INTEGER PRIMARY KEY,
  label TEXT
);
INSERT INTO platforms VALUES
  (1, 'Windows'),
  (2, 'Linux'),
  (3, 'macOS'),
  (4, 'Switch'),
  (5, 'Xbox'),
  (6, 'Android');

CREATE TABLE game_platforms (
  game_id INTEGER REFERENCES games (game_id),
  platform_id INTEGER REFERENCES platforms (platform_id),
  PRIMARY KEY (game_id, platform_id)
);
INSERT INTO game_platforms VALUES
  (3, 2),
  (1, 4),
  (5, 5),
  (3, 4),
  (6, 5),
  (5, 4),
  (4, 4),
  (4, 1),
  (8, 3),
  (3, 6),
  (5, 1),
  (2, 1),
  (8, 6),
  (2, 3),
  (1, 6),
  (5, 3),
  (7, 3),
  (1, 2),
  (3, 3);

CREATE TABLE users (
  user_id INTEGER PRIMARY KEY,
  username TEXT,
  email TEXT,
  country TEXT,
  registered_at DATETIME,
  wallet_cents INTEGER,
  banned BOOLEAN
);
INSERT INTO users VALUES
  (1, 'pixelpam', 'pixelpam79@example.org', 'Canada', '2025-02-02 08:22:00', 4790, 0),
  (2, 'grimjaw', 'grimjaw25@mail.example', 'Denmark', '2021-07-13 12:01:00', 2184, 1),
  (3, 'noodle42', 'noodle4294@example.org', 'Japan', '2024-11-30 11:08:00', 6246, 0),
  (4, 'zed_x', 'zedx27@example.com', 'Denmark', '2024-10-23 13:00:00', 8261, 0),
  (5, 'lunabyte', 'lunabyte75@example.com', 'Australia', '2024-01-11 11:28:00', 1284, 0),
  (6, 'oldwizard', 'oldwizard75@example.org', 'Belgium', '2024-05-26 14:00:00', 5554, 0),
  (7, 'kiwi_kat', 'kiwikat92@example.com', 'Australia', '2024-05-13 08:01:00', 7325, 1),
  (8, 'rookie9', 'rookie964@example.com', 'Japan', '2022-01-27 14:12:00', 0, 0),
  (9, 'mossy', 'mossy74@example.org', 'France', '2024-01-11 14:40:00', 8983, 1),
  (10, 'tankmain', 'tankmain53@example.org', 'Canada', '2025-04-23 12:10:00', 6195, 1);

CREATE TABLE purchases (
  purchase_id INTEGER PRIMARY KEY,
  user_id INTEGER REFERENCES users (user_id),
  game_id INTEGER REFERENCES games (game_id),
  purchased_at DATETIME,
  paid_cents INTEGER,
  gateway TEXT,
  refunded BOOLEAN,
  play_seconds INTEGER
);
INSERT INTO purchases VALUES
  (1, 5, 4, '2025-04-25 11:36:00', 3879, 'PayPal', 1, 359559),
  (2, 9, 9, '2023-04-16 10:26:00', 5210, 'gift card', 0, 201931),
  (3, 9, 4, '2025-05-15 14:00:00', 4099, 'Stripe', 0, 189630),
  (4, 5, 7, '2023-04-13 11:56:00', 3580, 'PayPal', 1, 205559),
  (5, 6, 1, '2024-12-20 13:53:00', 3685, 'PayPal', 0, 200679),
  (6, 7, 4, '2024-07-18 12:32:00', 390, 'Stripe', 1, 194515),
  (7, 6, 2, '2023-09-12 14:37:00', 5245, 'PayPal', 0, 368984),
  (8, 8, 9, '2024-10-09 13:43:00', 4578, 'gift card', 1, 20075),
  (9, 4, 3, '2022-06-26 16:20:00', 2557, 'PayPal', 1, 330610),
  (10, 5, 1, '2023-12-24 11:32:00', 2454, 'gift card', 1, 41844),
  (11, 8, 6, '2022-08-12 11:59:00', 4368, 'Stripe', 1, 48537),
  (12, 1, 6, '2021-03-05 14:45:00', 4377, 'PayPal', 1, 0),
  (13, 8, 6, '2025-04-29 13:32:00', 1553, 'Stripe', 0, 96220),
  (14, 7, 2, '2023-11-14 16:23:00', 1289, 'Stripe', 1, 286014),
  (15, 4, 5, '2024-03-24 09:18:00', 3500, 'Stripe', 0, 50539),
  (16, 5, 6, '2023-01-03 09:05:00', 5463, 'Stripe', 1, 69964),
  (17, 6, 5, '2025-03-19 12:18:00', 5291, 'Stripe', 1, 112365),
  (18, 5, 6, '2024-06-09 14:17:00', 469, 'Stripe', 0, 387228),
  (19, 1, 5, '2023-12-07 17:22:00', 3997, 'PayPal', 0, 125922),
  (20, 3, 9, '2024-05-27 17:25:00', 4696, 'gift card', 1, 71680);

CREATE TABLE wishlists (
  user_id INTEGER REFERENCES users (user_id),
  game_id INTEGER REFERENCES games (game_id),
  added_on DATE,
  PRIMARY KEY (user_id, game_id)
);
INSERT INTO wishlists VALUES
  (5, 3, '2025-03-08'),
  (8, 5, '2025-06-09'),
  (5, 2, '2022-02-19'),
  (8, 7, '2024-12-05'),
  (5, 8, '2025-02-05'),
  (1, 9, '2024-07-30'),
  (9, 5, '2025-04-27'),
  (4, 1, '2024-01-05'),
  (7, 3, '2023-11-26'),
  (8, 9, '2023-04-12'),
  (5, 4, '2023-12-28'),
  (6, 1, '2025-01-28'),
  (5, 9, '2024-03-22'),
  (1, 6, '2024-05-04'),
  (2, 3, '2025-06-14'),
  (1, 8, '2024-01-17'),
  (7, 9, '2024-11-29'),
  (3, 4, '2025-05-11'),
  (9, 4, '2024-04-02');
