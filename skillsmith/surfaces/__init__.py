"""What a program accepts, read without running it.

`read.read_surface` turns a file into a `model.Surface`, and `match.match` checks one command line
against it. `problems` says how sure each fault of that line is, and what was probably meant.
"""
