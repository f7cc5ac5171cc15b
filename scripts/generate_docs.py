#!/usr/bin/env python3
"""Writes the rule reference and the JSON Schemas from the code."""

import argparse
import re
import sys
from itertools import groupby
from pathlib import Path

from skillsmith.lint.examples import explanation
from skillsmith.lint.registry import all_rules, family_title
from skillsmith.report.rules import rule_traits
from skillsmith.source.schema import schemas

DOCS = Path(__file__).resolve().parent.parent / "docs"
_EXAMPLES = (
    "In the examples, `--- PATH` starts a file in a skill folder named `demo`, or with a\n"
    "leading `/` in the project around it. A SKILL.md that shows no frontmatter has a valid one.\n"
    '`(frontmatter)` shows keys to set in it. "Repaired" shows only the files that change.\n'
    "A rule's severity is the highest that it gives: a finding that is less sure or less harmful\n"
    "gets less."
)


def render_reference() -> str:
    rules = all_rules()
    parts = [
        "# Rules",
        "<!-- Written by scripts/generate_docs.py from the rules' docstrings. -->",
        _EXAMPLES,
    ]
    table = [f"| [{r.name}](#{r.name}) | {r.family} | {r.severity} | {r.summary} |" for r in rules]
    parts.append("\n".join(["| Rule | Family | Severity | Finds |", "|---|---|---|---|", *table]))
    for family, members in groupby(rules, key=lambda rule: rule.family):
        parts.append(f"## {family_title(family)}")
        for rule in members:
            summary, reasons, examples = explanation(rule.doc)
            parts += [f"### {rule.name}", f"{summary} ({rule_traits(rule)})", reasons]
            for title, example in examples.items():
                fence = "`" * max(4, *(len(run) + 1 for run in re.findall("`*", example)))
                parts += [f"{title}:", f"{fence}text\n{example}\n{fence}"]
    return "\n\n".join(filter(None, parts)) + "\n"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; exit 1 if outdated")
    check = parser.parse_args().check
    pages = {f"schemas/{name}": text for name, text in schemas().items()}
    pages["rules.md"] = render_reference()
    outdated = False
    for name, text in pages.items():
        path = DOCS / name
        if path.exists() and path.read_bytes() == text.encode():
            continue
        outdated = True
        if check:
            print(f"docs/{name} is outdated; run scripts/generate_docs.py", file=sys.stderr)
        else:
            path.write_bytes(text.encode())
    return int(check and outdated)


if __name__ == "__main__":
    sys.exit(main())
