"""SQL as a meaning representation. Programs are sqlglot trees."""
