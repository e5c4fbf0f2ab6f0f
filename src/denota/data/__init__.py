"""Examples: reading and splitting them."""
