"""Parsers that keep positions: Markdown, YAML, command lines and scripts."""
