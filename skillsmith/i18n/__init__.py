"""Keeps translations in step with their sources."""
