"""Runs, schedules, scoring and fitting."""
