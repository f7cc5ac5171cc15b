"""Checks what documents say against the files and programs that they describe."""
