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
  (1, 'pixelpam', 'pixelpam59@mail.example', 'Australia', '2024-04-22 16:14:00', 5110, 1),
  (2, 'grimjaw', 'grimjaw58@mail.example', 'France', '2025-02-02 08:22:00', 893, 0),
  (3, 'noodle42', 'noodle4237@example.com', 'France', '2021-07-13 12:01:00', 4003, 1),
  (4, 'zed_x', 'zedx88@mail.example', 'Denmark', '2024-11-30 11:08:00', 4790, 0),
  (5, 'lunabyte', 'lunabyte56@example.com', 'Japan', '2024-10-23 13:00:00', 2184, 1),
  (6, 'oldwizard', 'oldwizard10@mail.example', 'Belgium', '2024-01-11 11:28:00', 6246, 0),
  (7, 'kiwi_kat', 'kiwikat28@mail.example', 'Canada', '2024-05-26 14:00:00', 8261, 0),
  (8, 'rookie9', 'rookie937@mail.example', 'Japan', '2024-05-13 08:01:00', 0, 0),
  (9, 'mossy', 'mossy1@example.org', 'Brazil', '2022-01-27 14:12:00', 5554, 0),
  (10, 'tankmain', 'tankmain12@mail.example', 'Australia', '2024-01-11 14:40:00', 7325, 1);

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
  (1, 3, 5, '2024-08-19 17:28:00', 5792, 'PayPal', 1, 338993),
  (2, 7, 1, '2025-04-25 11:36:00', 2033, 'Stripe', 0, 389216),
  (3, 5, 3, '2023-04-16 10:26:00', 3192, 'gift card', 1, 99071),
  (4, 5, 4, '2025-05-15 14:00:00', 4625, 'gift card', 0, 348795),
  (5, 9, 9, '2023-04-13 11:56:00', 3879, 'Stripe', 0, 359559),
  (6, 9, 4, '2024-12-20 13:53:00', 5210, 'gift card', 1, 201931),
  (7, 5, 7, '2024-07-18 12:32:00', 4099, 'PayPal', 0, 0),
  (8, 6, 1, '2023-09-12 14:37:00', 3580, 'Stripe', 1, 205559),
  (9, 7, 4, '2024-10-09 13:43:00', 3685, 'PayPal', 0, 200679),
  (10, 6, 2, '2022-06-26 16:20:00', 390, 'PayPal', 1, 194515),
  (11, 8, 9, '2023-12-24 11:32:00', 5245, 'Stripe', 1, 368984),
  (12, 4, 3, '2022-08-12 11:59:00', 4578, 'PayPal', 1, 20075),
  (13, 5, 1, '2021-03-05 14:45:00', 2557, 'Stripe', 1, 330610),
  (14, 8, 6, '2025-04-29 13:32:00', 2454, 'PayPal', 1, 41844),
  (15, 1, 6, '2023-11-14 16:23:00', 4368, 'PayPal', 0, 48537),
  (16, 8, 6, '2024-03-24 09:18:00', 4377, 'Stripe', 1, 207850),
  (17, 7, 2, '2023-01-03 09:05:00', 1553, 'Stripe', 0, 96220),
  (18, 4, 5, '2025-03-19 12:18:00', 1289, 'Stripe', 1, 286014),
  (19, 5, 6, '2024-06-09 14:17:00', 3500, 'Stripe', 1, 50539),
  (20, 6, 5, '2023-12-07 17:22:00', 5463, 'gift card', 0, 69964);

CREATE TABLE wishlists (
  user_id INTEGER REFERENCES users (user_id),
  game_id INTEGER REFERENCES games (game_id),
  added_on DATE,
  PRIMARY KEY (user_id, game_id)
);
INSERT INTO wishlists VALUES
  (4, 7, '2024-10-11'),
  (3, 3, '2025-05-30'),
  (6, 9, '2025-04-29'),
  (5, 3, '2024-11-11'),
  (8, 5, '2025-01-14'),
  (5, 2, '2024-07-30'),
  (8, 7, '2025-04-27'),
  (5, 8, '2024-01-05'),
  (1, 9, '2023-11-26'),
  (9, 5, '2023-04-12'),
  (4, 1, '2023-12-28'),
  (7, 3, '2025-02-18'),
  (8, 9, '2024-03-22'),
  (5, 4, '2024-05-04'),
  (6, 1, '2025-05-11'),
  (5, 9, '2025-01-28'),
  (1, 6, '2024-01-17'),
  (2, 3, '2024-11-29'),
  (1, 8, '2024-04-02');
