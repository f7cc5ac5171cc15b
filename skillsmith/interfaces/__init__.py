"""What a program accepts, read without running it.

`read.read_interface` turns a file into a `model.Interface`, and `match.match` checks one command
line against it. `mismatches` says how sure each mismatch is, and what was probably meant.
"""
