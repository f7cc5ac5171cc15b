"""Turns hand-written skills into verbatim sources."""
