CREATE TABLE dir_scan (
  Name TEXT,
  Ext TEXT,
  Folder TEXT,
  "Size (bytes)" INTEGER,
  Created DATETIME,
  LastWriteTime DATETIME,
  Owner TEXT,
  ReadOnly TEXT,
  Versions INTEGER
);
INSERT INTO dir_scan VALUES
  ('budget_final.xlsx', 'xlsx', 'Documents', 812836188, '2023-12-29 19:51:00', '2023-12-29 22:53:00', 'jmoss', 'False', 9),
  ('holiday.jpg', 'jpg', 'Downloads', 1148201566, '2024-02-27 11:44:00', '2024-02-27 18:03:00', 'admin', 'True', 8),
  ('thesis_v3.docx', 'docx', 'Archive', 870945120, '2024-04-12 15:31:00', '2024-04-13 01:17:00', 'admin', 'True', 6),
  ('backup.zip', 'zip', 'Archive', 1453668550, '2024-06-05 16:09:00', '2024-06-06 01:31:00', 'jmoss', 'False', 4),
  ('intro.mp4', 'mp4', 'Downloads', 1485549403, '2024-06-07 07:47:00', '2024-06-07 12:57:00', 'kpatel', 'False', 9),
  ('scan001.pdf', 'pdf', 'Desktop', 1997341250, '2024-07-26 15:57:00', '2024-07-26 21:56:00', 'kpatel', 'False', 9),
  ('notes.txt', 'txt', 'Documents', 1051984851, '2025-02-14 16:44:00', '2025-02-14 19:04:00', 'admin', 'True', 9),
  ('logo.png', 'png', 'Downloads', 1130122508, '2025-04-09 20:37:00', '2025-04-10 03:14:00', 'kpatel', 'False', 2),
  ('tax_return.pdf', 'pdf', 'Archive', 1808751445, '2025-05-14 18:31:00', '2025-05-15 07:37:00', 'admin', 'True', 3),
  ('demo.mp4', 'mp4', 'Documents', 2316428593, '2025-05-22 17:59:00', '2025-05-23 07:35:00', 'kpatel', 'False', 5),
  ('family.jpg', 'jpg', 'Desktop', 757834042, '2025-05-28 06:50:00', '2025-05-28 10:44:00', 'jmoss', 'False', 6),
  ('old_mail.zip', 'zip', 'Desktop', 1535862847, '2025-06-12 17:55:00', '2025-06-12 18:20:00', 'jmoss', 'False', 3);
