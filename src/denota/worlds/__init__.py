"""What programs run against: databases, table files and facts."""
