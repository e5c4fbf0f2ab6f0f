CREATE TABLE Datacenter (
  dcId INTEGER PRIMARY KEY,
  dcName TEXT,
  region TEXT,
  rackCount INTEGER,
  powerMw REAL
);
INSERT INTO Datacenter VALUES
  (1, 'Lantern DC', 'eu-west', 499, 40.1),
  (2, 'Ripple DC', 'us-east', 785, 21.3),
  (3, 'Ember DC', 'eu-west', 568, 24.8),
  (4, 'Kestrel DC', 'us-east', 103, 30.5),
  (5, 'Onyx DC', 'ap-south', 142, 26.0),
  (6, 'Nimbus DC', 'ap-south', 284, 46.3);

CREATE TABLE Server (
  serverId INTEGER PRIMARY KEY,
  hostname TEXT,
  dcId INTEGER,
  os TEXT,
  cores INTEGER,
  ramGb INTEGER,
  isVirtual INTEGER,
  FOREIGN KEY (dcId) REFERENCES Datacenter (dcId)
);
INSERT INTO Server VALUES
  (1, 'node17', 5, 'Debian', 32, 98, 1),
  (2, 'node74', 5, 'Debian', 47, 293, 0),
  (3, 'node83', 5, 'Debian', 44, 278, 0),
  (4, 'node43', 4, 'FreeBSD', 59, 356, 0),
  (5, 'node61', 2, 'FreeBSD', 44, 881, 1),
  (6, 'node77', 2, 'Alpine', 34, 603, 0),
  (7, 'node59', 2, 'Debian', 75, 545, 1),
  (8, 'node60', 3, 'Debian', 125, 843, 1);

CREATE TABLE Outage (
  outageId INTEGER PRIMARY KEY,
  serverId INTEGER,
  cause TEXT,
  downMinutes INTEGER,
  startedOn DATE,
  usersAffected INTEGER,
  FOREIGN KEY (serverId) REFERENCES Server (serverId)
);
INSERT INTO Outage VALUES
  (1, 3, 'network', 91, '2025-08-23', 29536),
  (2, 2, 'network', 549, '2022-01-10', 44794),
  (3, 6, 'disk', 126, '2019-02-22', 22152),
  (4, 1, 'power', 317, '2022-05-27', 2299),
  (5, 2, 'disk', 493, '2019-07-12', 36194),
  (6, 5, 'disk', 354, '2024-06-08', 39243),
  (7, 6, 'disk', 301, '2025-07-20', 1022),
  (8, 7, 'network', 368, '2021-01-25', 1996);
