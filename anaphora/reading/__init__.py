"""Readers of files and text."""
