CREATE TABLE analytics_pages (
  "Page path" TEXT,
  "Content group" TEXT,
  Views INTEGER,
  Users INTEGER,
  "Avg. engagement (s)" INTEGER,
  "Bounce %" REAL,
  Entrances INTEGER,
  "Key events" INTEGER,
  "Load ms" INTEGER,
  "Views (prev. period)" INTEGER
);
INSERT INTO analytics_pages VALUES
  ('/home', 'Core', 27437, 105, 239, 50.2, 87, 85, 2121, 69591),
  ('/pricing', 'Core', 20857, 133, 72, 44.1, 45, 69, 822, 64151),
  ('/blog/launch', 'Blog', 50075, 218, 17, 40.6, 173, 13, 2984, 76595),
  ('/blog/tips', 'Blog', 37434, 199, 134, 62.5, 252, 87, 833, 76622),
  ('/contact', 'Core', 58404, 265, 136, 49.0, 222, 57, 2777, 79529),
  ('/about', 'Company', 6310, 270, 141, 28.0, 137, 69, 2399, 30869),
  ('/docs/start', 'Docs', 49647, 146, 241, 21.0, 141, 62, 2489, 54535),
  ('/docs/faq', 'Docs', 54152, 259, 65, 84.2, 67, 44, 2337, 1644),
  ('/signup', 'Core', 20382, 150, 52, 43.9, 193, 35, 3263, 10891),
  ('/careers', 'Company', 6014, 137, 26, 72.4, 223, 68, 3203, 7643);
