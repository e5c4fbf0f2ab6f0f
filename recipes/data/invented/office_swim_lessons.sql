CREATE TABLE swim_register (
  "Child Name" TEXT,
  Age INTEGER,
  Stage TEXT,
  Pool TEXT,
  Teacher TEXT,
  Day TEXT,
  "Lessons Booked" INTEGER,
  "Lessons Attended" INTEGER,
  "Best Distance (m)" INTEGER,
  "Fee Due" INTEGER,
  "Medical Note" TEXT
);
INSERT INTO swim_register VALUES
  ('Pia Farrow', 5, 'Dolphin', 'Teaching', 'Hugo Kemp', 'Saturday', 23, 20, 185, 109, 'eczema'),
  ('Vera Wray', 4, 'Dolphin', 'Lido', 'Lars Eriks', 'Monday', 13, 6, 795, 70, 'grommets'),
  ('Carla Rusk', 15, 'Duckling', 'Lido', 'Owen Dunmore', 'Thursday', 14, 1, 676, 117, 'asthma'),
  ('Vera Thorne', 15, 'Shark', 'Teaching', 'Hugo Quill', 'Thursday', 14, 14, 554, 95, 'eczema'),
  ('Uma Castell', 5, 'Duckling', 'Main', 'Uma Farrow', 'Monday', 20, 5, 152, 63, 'grommets'),
  ('Yusuf Eriks', 5, 'Dolphin', 'Lido', 'Wen Eriks', 'Thursday', 17, 13, 191, 24, 'asthma'),
  ('Noor Yates', 7, 'Dolphin', 'Teaching', 'Jonas Gale', 'Monday', 25, 7, 596, 39, 'grommets'),
  ('Kira Yates', 7, 'Shark', 'Main', 'Zoe Nakata', 'Saturday', 9, 17, 567, 95, NULL);
