"""Saved `--help` output of argparse, click, typer, commander, cobra and clap."""
