"""Locations, findings, errors and suggestions: what every other package uses."""
