"""Fitting weights and networks on gold data."""
