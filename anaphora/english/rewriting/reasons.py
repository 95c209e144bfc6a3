"""Why a pronoun stays, in the words that a user is told."""

UNSURE = "unsure"
UNRATED = "with no confidence from this resolver"
UNRESOLVED = "with no referent"
QUOTED = "in quotations, headings or code"
UNGRAMMATICAL = "where no noun phrase fits"
NOT_PROSE = "not used as a word"


class Stays(Exception):
    """Raised with one of the reasons."""
