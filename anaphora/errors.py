"""The failures that a user can mend. The command line prints each as one line and exits 2."""


class AnaphoraError(Exception):
    """The base of every error that anaphora raises on purpose."""


class InputError(AnaphoraError):
    """A file, sentence, goal or parameter that cannot be used."""


class SetupError(AnaphoraError):
    """Something that must be installed is missing, or could not be installed."""


class PrologError(AnaphoraError):
    """A Prolog call raised an exception or failed."""
