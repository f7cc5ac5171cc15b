"""Keeps translations in sync with their sources."""
