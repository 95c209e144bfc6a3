"""Replacing third-person pronouns by their referents, and damaging nothing."""

DEFAULT_CONFIDENCE = 0.97
"""docs/rewriting.md gives the share of replacements that are right at this setting."""
