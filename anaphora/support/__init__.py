"""Plumbing: files, journals, workers and tables."""
