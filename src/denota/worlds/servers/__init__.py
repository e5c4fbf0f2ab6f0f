"""PostgreSQL and MySQL or MariaDB, reached by URL."""
