CREATE TABLE member (
  member_id INTEGER PRIMARY KEY,
  display_name TEXT,
  age INTEGER,
  city TEXT,
  native_language TEXT,
  premium TEXT
);
INSERT INTO member VALUES
  (1, 'Edith', 59, 'Leeds', 'Spanish', 'false'),
  (2, 'Farid', 54, 'Austin', 'Polish', 'true'),
  (3, 'Sami', 32, 'Porto', 'Spanish', 'false'),
  (4, 'Jonas', 63, 'Leeds', 'Spanish', 'false'),
  (5, 'Yara', 34, 'Austin', 'Arabic', 'true'),
  (6, 'Lars', 53, 'Leeds', 'Polish', 'true'),
  (7, 'Priya', 34, 'Basel', 'Spanish', 'true'),
  (8, 'Tessa', 33, 'Porto', 'Arabic', 'false');

CREATE TABLE meetup (
  meetup_id INTEGER PRIMARY KEY,
  topic TEXT,
  venue TEXT,
  organiser INTEGER,
  held_on TEXT,
  capacity INTEGER,
  FOREIGN KEY (organiser) REFERENCES member (member_id)
);
INSERT INTO meetup VALUES
  (1, 'Slang', 'Pebble Cafe', 1, '2023-06-23', 12),
  (2, 'Travel talk', 'Fable Cafe', 4, '2024-08-14', 25),
  (3, 'Film club', 'Ember Cafe', 1, '2020-06-10', 33),
  (4, 'Grammar night', 'Quill Cafe', 6, '2021-12-15', 22);

CREATE TABLE rsvp (
  meetup_id INTEGER,
  member_id INTEGER,
  answer TEXT,
  FOREIGN KEY (meetup_id) REFERENCES meetup (meetup_id),
  FOREIGN KEY (member_id) REFERENCES member (member_id)
);
INSERT INTO rsvp VALUES
  (2, 7, 'maybe'),
  (3, 2, 'declined'),
  (2, 4, 'declined'),
  (2, 5, 'going'),
  (2, 4, 'declined'),
  (2, 7, 'going');

CREATE TABLE message (
  message_id INTEGER PRIMARY KEY,
  sender INTEGER,
  recipient INTEGER,
  word_count INTEGER,
  sent_on DATE,
  FOREIGN KEY (sender) REFERENCES member (member_id),
  FOREIGN KEY (recipient) REFERENCES member (member_id)
);
INSERT INTO message VALUES
  (1, 3, 4, 61, '2022-02-23'),
  (2, 2, 5, 125, '2025-09-22'),
  (3, 4, 3, 162, '2019-08-26'),
  (4, 7, 6, 154, '2021-08-08'),
  (5, 7, 4, 120, '2025-04-17'),
  (6, 1, 2, 274, '2025-03-14'),
  (7, 4, 4, 268, '2022-04-21'),
  (8, 7, 4, 89, '2021-01-16');
