"""A small adapter for one world, on a frozen model (after Chen et al., NeurIPS 2023)."""
