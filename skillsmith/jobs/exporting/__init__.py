"""Prints a skill as one Markdown page."""
