"""Resolving the pronouns of ordinary English, with a reason for every answer."""
