"""Build Agent Skills from YAML rules, and lint any skill. Programs start at `skillsmith.api`."""

__version__ = "1.0.0"
