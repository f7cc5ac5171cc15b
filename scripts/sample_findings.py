#!/usr/bin/env python3
"""Draws errors and warnings at random, a few from each repository, for somebody to judge."""

import argparse
import random

from skillsmith.api import Finding, lint

SIZE_LIMITS = ("oversized-router", "oversized-reference", "oversized-catalog")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("repositories", nargs="+", help="each is linted by itself")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=120)
    parser.add_argument("--each", type=int, default=8, help="the most from one repository")
    args = parser.parse_args()
    generator = random.Random(args.seed)
    pool: list[Finding] = []
    for repository in sorted(args.repositories):
        report = lint([repository], ignore=SIZE_LIMITS, advice=False, allow_empty=True, jobs=None)
        found = [finding for finding in report.findings if finding.severity != "info"]
        pool += generator.sample(found, min(args.each, len(found)))
    drawn = generator.sample(pool, min(args.count, len(pool)))
    for number, finding in enumerate(sorted(drawn, key=lambda finding: finding.location), 1):
        print(number, finding.severity, finding.rule, finding.location, finding.message, sep="\t")


if __name__ == "__main__":
    main()
