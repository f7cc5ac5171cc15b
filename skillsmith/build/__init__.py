"""Renders sources into skill folders, and records what it wrote."""
