"""Skill folders on disk: finding them, and reading each file once."""
