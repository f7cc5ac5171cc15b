#!/usr/bin/env python3
"""Keep reviews byte for byte in a report, and prove later that they are unchanged.

Paths resolve from the current directory.
Exit codes: 0 done, 1 a segment does not match, 2 bad usage or unreadable input.
"""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

# Set before the sibling imports, so that no cache is written into the installed skill.
sys.dont_write_bytecode = True

import console  # noqa: E402
import markup  # noqa: E402
import packing  # noqa: E402
from punctuation import labelled  # noqa: E402


def run_pack(args: argparse.Namespace) -> int:
    for segment in packing.pack(args.report, args.files, args.target):
        console.say(labelled(segment.label, markup.line(segment.source)))
    console.say(console.word("packed", report=args.report, index=packing.index_path(args.report)))
    return 0


def run_verify(args: argparse.Namespace) -> int:
    index = packing.read_index(args.index)
    comparisons = packing.verify(packing.read_report(args.report), index, args.files)
    for comparison in comparisons:
        console.say(comparison.text)
    return 0 if all(comparison.matches for comparison in comparisons) else 1


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__,
        allow_abbrev=False,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    commands = parser.add_subparsers(dest="command", required=True)

    pack = commands.add_parser(
        "pack",
        allow_abbrev=False,
        help="copy the reviews into a new report",
        description="Copy each review into REPORT, labelled round0-1, round0-2 and so on, and "
        "write REPORT.index.json with its offset, length and SHA-256. Overwrites nothing.",
    )
    pack.add_argument("report", metavar="REPORT", type=Path, help="the report to create")
    pack.add_argument("files", metavar="FILE", nargs="+", help="a review, in any encoding")
    pack.add_argument(
        "--target",
        metavar="PATH",
        type=Path,
        action="append",
        default=[],
        help="a file or folder under review, hashed for the final audit; may be repeated",
    )
    pack.set_defaults(run=run_pack)

    verify = commands.add_parser(
        "verify",
        allow_abbrev=False,
        help="check the segments of a report",
        description="Cut each segment out of REPORT, check its digest against INDEX, and compare "
        "its bytes with the original when the originals are given. Exits 1 on a mismatch.",
    )
    verify.add_argument("report", metavar="REPORT", type=Path, help="the packed report")
    verify.add_argument("index", metavar="INDEX", type=Path, help="usually REPORT.index.json")
    verify.add_argument(
        "files",
        metavar="FILE",
        type=Path,
        nargs="*",
        default=[],
        help="every original in packing order; with none, only digests are checked",
    )
    verify.set_defaults(run=run_verify)

    args = parser.parse_args()
    return int(args.run(args))


if __name__ == "__main__":
    console.run(main)
