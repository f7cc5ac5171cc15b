"""Markdown with exact lines and columns. This package is the only user of mistune."""
