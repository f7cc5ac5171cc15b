#!/usr/bin/env python3
"""Draws errors and warnings at random, evenly across the rules, for somebody to judge."""

import argparse
import random
from itertools import islice, zip_longest

from skillsmith.api import Finding, lint

SIZE_LIMITS = ("oversized-router", "oversized-reference", "oversized-catalog")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("repositories", nargs="+", help="each is linted by itself")
    parser.add_argument("--select", nargs="*", default=[], help="rules or families")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=100)
    args = parser.parse_args()
    by_rule: dict[str, list[Finding]] = {}
    for repository in args.repositories:
        for finding in lint([repository], select=args.select, ignore=SIZE_LIMITS).findings:
            if finding.severity != "info":
                by_rule.setdefault(finding.rule, []).append(finding)
    generator = random.Random(args.seed)
    shuffled = [generator.sample(found, len(found)) for _, found in sorted(by_rule.items())]
    in_turn = (finding for turn in zip_longest(*shuffled) for finding in turn if finding)
    for number, finding in enumerate(sorted(islice(in_turn, args.count), key=lambda f: f.rule), 1):
        print(number, finding.severity, finding.rule, finding.location, finding.message, sep="\t")


if __name__ == "__main__":
    main()
