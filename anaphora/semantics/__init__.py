"""The linked semantic structures, after either reader."""
