"""The trainer, and the export of what it trains."""
