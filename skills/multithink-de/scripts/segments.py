#!/usr/bin/env python3
"""Keep reviews byte for byte in a report, and prove later that they are unchanged."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

# Set before the sibling imports, so that no cache is written into the installed skill.
sys.dont_write_bytecode = True

import console  # noqa: E402
import markup  # noqa: E402
import packing  # noqa: E402
from console import word  # noqa: E402
from punctuation import labelled  # noqa: E402


def run_pack(args: argparse.Namespace) -> int:
    for segment in packing.pack(args.report, args.files, args.target):
        console.say(labelled(segment.label, markup.line(segment.source)))
    console.say(word("packed", report=args.report, index=packing.index_path(args.report)))
    return 0


def run_verify(args: argparse.Namespace) -> int:
    index = packing.read_index(args.index)
    comparisons = packing.verify(packing.read_report(args.report), index, args.files)
    for comparison in comparisons:
        console.say(comparison.text)
    return 0 if all(comparison.matches for comparison in comparisons) else 1


def main() -> int:
    parser = argparse.ArgumentParser(description=word("help_segments"), allow_abbrev=False)
    commands = parser.add_subparsers(dest="command", required=True)

    pack = commands.add_parser(
        "pack", allow_abbrev=False, help=word("help_pack"), description=word("about_pack")
    )
    pack.add_argument("report", metavar="REPORT", type=Path, help=word("help_new_report"))
    pack.add_argument("files", metavar="FILE", nargs="+", help=word("help_review"))
    pack.add_argument(
        "--target", metavar="PATH", type=Path, action="append", default=[], help=word("help_target")
    )
    pack.set_defaults(run=run_pack)

    verify = commands.add_parser(
        "verify", allow_abbrev=False, help=word("help_verify"), description=word("about_verify")
    )
    verify.add_argument("report", metavar="REPORT", type=Path, help=word("help_packed"))
    verify.add_argument("index", metavar="INDEX", type=Path, help=word("help_index"))
    verify.add_argument(
        "files", metavar="FILE", type=Path, nargs="*", default=[], help=word("help_originals")
    )
    verify.set_defaults(run=run_verify)

    args = parser.parse_args()
    return int(args.run(args))


if __name__ == "__main__":
    console.run(main)
