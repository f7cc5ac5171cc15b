"""Canonical sources and their translations, read into frozen dataclasses."""
