"""Watching one memory at work: reading, querying and explaining."""
