CREATE TABLE sections (
  id INTEGER PRIMARY KEY,
  name TEXT,
  sort_order INTEGER
);
INSERT INTO sections VALUES
  (1, 'Workshop', 8),
  (2, 'Electronics', 7),
  (3, 'Garden', 8),
  (4, 'Marketplace', 2),
  (5, 'Lounge', 3),
  (6, 'Textiles', 3);

CREATE TABLE boards (
  id INTEGER PRIMARY KEY,
  name TEXT,
  section_id INTEGER REFERENCES sections(id),
  is_private BOOLEAN
);
INSERT INTO boards VALUES
  (1, 'Hand Tools', 3, 1),
  (2, 'Lathes', 4, 1),
  (3, 'Soldering', 5, 0),
  (4, 'Sensors', 5, 0),
  (5, 'Compost', 3, 0),
  (6, 'Swaps', 4, 0),
  (7, 'Off Topic', 2, 0),
  (8, 'Weaving', 1, 0),
  (9, 'Dyes', 6, 0);

CREATE TABLE tags (
  id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO tags VALUES
  (1, 'beginner'),
  (2, 'safety'),
  (3, 'showcase'),
  (4, 'repair'),
  (5, 'budget'),
  (6, 'urgent'),
  (7, 'vintage');

CREATE TABLE threads (
  id INTEGER PRIMARY KEY,
  subject TEXT,
  board_id INTEGER REFERENCES boards(id),
  opened_at DATETIME,
  views INTEGER,
  locked BOOLEAN,
  solved BOOLEAN
);
INSERT INTO threads VALUES
  (1, 'Rusty plane rescue', 3, '2022-12-07 07:46:00', 5912, 1, 1),
  (2, 'First bowl', 1, '2024-08-31 07:25:00', 4937, 1, 1),
  (3, 'Cold joints', 6, '2024-10-10 09:14:00', 4338, 1, 1),
  (4, 'Noisy readings', 8, '2024-12-16 13:30:00', 2041, 0, 0),
  (5, 'Worm trouble', 7, '2024-09-02 14:13:00', 7168, 1, 1),
  (6, 'Free timber', 2, '2025-02-02 09:34:00', 2714, 1, 0),
  (7, 'Friday chat', 2, '2025-01-29 07:50:00', 7281, 0, 0),
  (8, 'Warp tension', 4, '2023-12-28 18:15:00', 3560, 0, 1),
  (9, 'Indigo vat', 5, '2024-12-08 11:10:00', 1720, 0, 0),
  (10, 'Chisel angles', 2, '2022-03-19 13:34:00', 3503, 1, 0),
  (11, 'Belt slipping', 4, '2023-05-16 12:28:00', 2416, 0, 0);

CREATE TABLE thread_tags (
  thread_id INTEGER REFERENCES threads(id),
  tag_id INTEGER REFERENCES tags(id),
  PRIMARY KEY (thread_id, tag_id)
);
INSERT INTO thread_tags VALUES
  (4, 5),
  (3, 2),
  (10, 1),
  (9, 6),
  (7, 5),
  (7, 7),
  (5, 4),
  (1, 2),
  (8, 3),
  (9, 3),
  (4, 3),
  (7, 2),
  (3, 6),
  (8, 7),
  (6, 7),
  (10, 3),
  (3, 4),
  (2, 1),
  (5, 2);

CREATE TABLE ranks (
  id INTEGER PRIMARY KEY,
  name TEXT,
  min_karma INTEGER
);
INSERT INTO ranks VALUES
  (1, 'Newcomer', 2472),
  (2, 'Regular', 3001),
  (3, 'Veteran', 1218),
  (4, 'Moderator', 978),
  (5, 'Patron', 4882),
  (6, 'Founder', 2998);

CREATE TABLE members (
  id INTEGER PRIMARY KEY,
  handle TEXT,
  rank_id INTEGER REFERENCES ranks(id),
  country TEXT,
  joined_on DATE,
  karma INTEGER,
  website TEXT
);
INSERT INTO members VALUES
  (1, 'sawdust', 6, 'Kenya', '2024-06-20', 1913, 'blog.example.org'),
  (2, 'ohmygod', 5, 'Canada', '2025-03-28', 7779, 'blog.example.org'),
  (3, 'fernly', 4, 'Brazil', '2024-07-10', 48, NULL),
  (4, 'tinker42', 1, 'Kenya', '2024-04-15', 294, 'shop.example.org'),
  (5, 'loomis', 4, 'Canada', '2022-10-07', 3120, 'shop.example.org'),
  (6, 'oldoak', 6, 'Norway', '2024-10-09', 1344, 'shop.example.org'),
  (7, 'pixie', 3, 'Canada', '2023-10-27', 899, NULL),
  (8, 'bolt', 3, 'Norway', '2022-03-14', 4421, 'shop.example.org'),
  (9, 'marigold', 2, 'Kenya', '2025-02-22', 2942, 'shop.example.org');

CREATE TABLE posts (
  id INTEGER PRIMARY KEY,
  thread_id INTEGER REFERENCES threads(id),
  author_id INTEGER REFERENCES members(id),
  posted_at DATETIME,
  word_count INTEGER,
  upvotes INTEGER,
  downvotes INTEGER,
  attachment_bytes INTEGER,
  flagged BOOLEAN
);
INSERT INTO posts VALUES
  (1, 10, 1, '2025-04-12 16:48:00', 438, 62, 4, 954883, 1),
  (2, 3, 1, '2025-05-24 17:30:00', 523, 92, 3, 5668530, 0),
  (3, 5, 2, '2024-05-19 10:32:00', 691, 60, 0, NULL, 0),
  (4, 7, 7, '2024-05-11 07:16:00', 398, 10, 10, 2580453, 0),
  (5, 2, 6, '2024-08-05 10:00:00', 776, 42, 15, 1254499, 1),
  (6, 4, 5, '2023-04-19 10:00:00', 585, 58, 18, 454653, 1),
  (7, 1, 7, '2025-06-05 16:35:00', 622, 68, 2, NULL, 1),
  (8, 1, 8, '2022-02-09 11:47:00', 134, 0, 7, 1476750, 0),
  (9, 9, 5, '2024-03-07 15:30:00', 475, 25, 18, 2887306, 1),
  (10, 6, 1, '2024-05-16 07:38:00', 118, 14, 12, 2735187, 1),
  (11, 1, 4, '2024-04-14 14:54:00', 452, 116, 20, NULL, 0),
  (12, 6, 3, '2024-06-10 09:30:00', 642, 100, 7, 7936666, 0),
  (13, 10, 7, '2023-09-23 16:14:00', 823, 112, 5, 5047601, 0),
  (14, 7, 1, '2024-12-13 14:47:00', 524, 17, 8, 491619, 0),
  (15, 8, 5, '2025-04-07 18:45:00', 441, 104, 9, NULL, 1),
  (16, 10, 8, '2025-03-19 15:31:00', 98, 112, 12, 3501328, 0),
  (17, 2, 6, '2025-05-01 10:42:00', 40, 73, 20, 6025138, 1),
  (18, 9, 8, '2025-06-11 13:53:00', 509, 43, 10, 2469862, 1),
  (19, 3, 6, '2025-02-22 14:15:00', 601, 56, 12, NULL, 1),
  (20, 7, 6, '2024-01-28 08:47:00', 71, 32, 10, 4555487, 0);
