"""Pronoun resolution by a model of human memory."""
