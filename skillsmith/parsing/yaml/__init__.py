"""YAML with positions. This package is the only user of ruamel.yaml."""
