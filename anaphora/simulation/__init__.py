"""Simulated readers: an experiment's items through any model, beside people's responses."""
