"""What the prompted parser knows about SQL: what to tell a model, and how far to trust its query."""
