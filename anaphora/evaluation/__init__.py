"""Scoring resolvers against gold data."""
