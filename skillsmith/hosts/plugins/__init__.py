"""Plugins, marketplaces, agents and hooks, checked against the format in `<host>.yaml`."""
