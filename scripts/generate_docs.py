#!/usr/bin/env python3
"""Writes the rule reference and the JSON Schemas from the code."""

import argparse
import sys
from pathlib import Path

from skillsmith.report.rules import render_reference
from skillsmith.source.schema import schema_text, schemas

DOCS = Path(__file__).resolve().parent.parent / "docs"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; exit 1 if outdated")
    check = parser.parse_args().check
    pages = {f"schemas/{name}": schema_text(schema) for name, schema in schemas().items()}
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
