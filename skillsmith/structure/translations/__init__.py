"""Compares hand-kept translations with their sources."""
