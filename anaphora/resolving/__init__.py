"""Resolving the pronouns of ordinary English, with a reason for every answer."""

from anaphora.documents import Candidate, Cue, Document, Entity, Mention, Pronoun
from anaphora.resolving.resolver import resolve, resolver_names

__all__ = [
    "Candidate",
    "Cue",
    "Document",
    "Entity",
    "Mention",
    "Pronoun",
    "resolve",
    "resolver_names",
]
