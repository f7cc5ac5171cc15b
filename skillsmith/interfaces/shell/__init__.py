"""Shell scripts: `case` loops, `getopts` and tests of `$1`."""
