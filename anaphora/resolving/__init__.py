"""The name under which programs import the spaCy component."""
