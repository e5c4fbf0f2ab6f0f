CREATE TABLE FHRS_open_data (
  BusinessName TEXT,
  BusinessType TEXT,
  AddressLine1 TEXT,
  Town TEXT,
  RatingValue INTEGER,
  RatingDate DATE,
  "Scores/Hygiene" INTEGER,
  "Scores/Structural" INTEGER,
  "Scores/Management" INTEGER,
  NewRatingPending TEXT,
  "Geocode/Lat" REAL
);
INSERT INTO FHRS_open_data VALUES
  ('Golden Wok', 'Takeaway', '12 High Street', 'Studley', 5, '2023-12-05', 5, 0, 0, 'False', 52.178),
  ('The Crown', 'Pub', '12 High Street', 'Bidford', 3, '2023-12-17', 10, 5, 20, 'False', 52.133),
  ('Bean There', 'Cafe', '88 High Street', 'Bidford', 5, '2024-02-14', 20, 10, 20, 'False', 52.262),
  ('Pizza Lane', 'Takeaway', '12 High Street', 'Studley', 4, '2024-02-27', 0, 5, 0, 'False', 52.138),
  ('Corner Deli', 'Retailer', '19 Park Row', 'Studley', 0, '2024-09-17', 20, 10, 10, 'True', 52.251),
  ('Spice Hut', 'Takeaway', '19 Park Row', 'Alcester', 5, '2025-01-10', 10, 15, 5, 'False', 52.165),
  ('Little Oaks Nursery', 'Caring premises', '3 Quay Side', 'Alcester', 4, '2025-03-13', 5, 15, 10, 'False', 52.17),
  ('Fry Days', 'Takeaway', '4 Mill Road', 'Bidford', 1, '2025-05-01', 20, 0, 5, 'True', 52.273),
  ('Market Butchers', 'Retailer', '4 Mill Road', 'Bidford', 3, '2025-05-20', 0, 5, 20, 'True', 52.252),
  ('The Anchor', 'Pub', '3 Quay Side', 'Alcester', 5, '2025-05-28', 5, 15, 5, 'False', 52.114),
  ('Bagel Box', 'Cafe', '88 High Street', 'Alcester', 0, '2025-06-12', 10, 0, 10, 'True', 52.179),
  ('Taco Stop', 'Takeaway', '4 Mill Road', 'Studley', 1, '2025-06-15', 0, 10, 0, 'False', 52.156);
