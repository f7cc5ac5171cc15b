#!/usr/bin/env python3
"""Renames one documented flag in a copy of each script that has one, and counts what lint catches.

The flags are chosen by plain text search, so that our own readers have no say: a long flag that
stands in the script, and after the script's name on a command line of the skill's documents.
Scripts are read, never run.
"""

import argparse
import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

from skillsmith.api import lint

SUFFIXES = (".py", ".js", ".mjs", ".cjs", ".ts", ".sh")
TARGET = 0.95


def documented_flag(script: Path, documents: str) -> str | None:
    source = script.read_text("utf-8", "replace")
    for command in re.findall(rf"(?<![\w-]){re.escape(script.name)}\"?( [^`|;&#\n]*)", documents):
        for flag in re.findall(r"(?<![\w-])--[a-z][\w-]+", command):
            # As a whole literal, a `case` pattern or the start of `--flag=`: not only in a comment.
            if flag != "--help" and re.search(rf"""["']{flag}["'=]|{flag}(?:=\*)?[)|]""", source):
                return str(flag)
    return None


def is_caught(skill: Path, script: Path, flag: str) -> bool:
    with tempfile.TemporaryDirectory() as work:
        copy = Path(shutil.copytree(skill, Path(work, skill.name), symlinks=True))
        before = set(lint([copy], cache=False).findings)
        mutant = copy / script.relative_to(skill)
        renamed = re.sub(
            rf"(?<![\w-]){flag}(?![\w-])".encode(), b"--zq" + flag[2:].encode(), mutant.read_bytes()
        )
        mutant.write_bytes(renamed)
        new = set(lint([copy], cache=False).findings) - before
    return any(
        f.severity != "info" and re.search(rf"{flag}\b", f.message.partition(";")[0]) for f in new
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="a folder of skills, at any depth")
    corpus = parser.parse_args().corpus
    results = []
    for skill in sorted(
        Path(folder) for folder, _, names in os.walk(corpus) if "SKILL.md" in names
    ):
        files = sorted(
            path for path in skill.rglob("*") if path.is_file() and not path.is_symlink()
        )
        texts = (path.read_text("utf-8", "replace") for path in files if path.suffix == ".md")
        documents = "\n".join(texts).replace("\\\n", " ")
        for script in (path for path in files if path.suffix in SUFFIXES):
            if flag := documented_flag(script, documents):
                results.append(is_caught(skill, script, flag))
                if not results[-1]:
                    print(f"missed {flag} of {script.relative_to(corpus)}")
    if not results:
        sys.exit(f"{corpus} has no script with a documented flag")
    print(f"caught {sum(results)} of {len(results)} ({sum(results) / len(results):.1%})")
    return int(sum(results) < TARGET * len(results))


if __name__ == "__main__":
    sys.exit(main())
