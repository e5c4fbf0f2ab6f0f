"""A language model as a parser: prompt it, check what it writes, send faults back, and let samples vote."""
