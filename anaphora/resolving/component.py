"""Importing this gives a saved Doc its `._` attributes."""

from anaphora.english.component import make_component

__all__ = ["make_component"]
