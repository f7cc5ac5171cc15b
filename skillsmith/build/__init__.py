"""Renders sources into skill folders, and keeps account of what it wrote."""
