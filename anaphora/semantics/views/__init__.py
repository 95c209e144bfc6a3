"""A text's semantic structures as terms, JSON and a drawing."""
