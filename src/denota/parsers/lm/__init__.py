"""Pretrained language models that run on this machine, as step models for the decoder."""
