"""SQL for a language model to write, token by token: its syntax, and the scope of its names."""
