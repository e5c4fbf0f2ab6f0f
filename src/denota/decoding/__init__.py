"""Search over any step model and any constraint."""
