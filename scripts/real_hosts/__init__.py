"""Installs the real consumers of skills, and asks them what they make of a folder."""
