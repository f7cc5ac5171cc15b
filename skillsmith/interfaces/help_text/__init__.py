"""Saved `--help` output of argparse, click, typer, commander, yargs, cobra and clap."""
