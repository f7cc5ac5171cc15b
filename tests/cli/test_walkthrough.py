"""Runs the commands of docs/getting-started.md, and compares the output that it shows."""

import re
import shlex
import subprocess
import sys
import zipfile

from harness import REPO

BLOCK = re.compile(r"^```(sh|text)\n(.*?)^```$", re.M | re.S)
FAILING = re.compile(r"^(.*?) +# exits (\d)$", re.M)
PRELUDE = f"""set -e
skillsmith() {{ {shlex.quote(sys.executable)} -m skillsmith "$@"; }}
exits() {{ wanted=$1; shift; got=0; "$@" || got=$?; test "$got" = "$wanted"; }}
"""


def test_the_walkthrough_works_as_written(tmp_path):
    page = (REPO / "docs/getting-started.md").read_text(encoding="utf-8")
    printed = ""
    for kind, block in BLOCK.findall(page):
        if kind == "text":
            assert block in printed
            continue
        done = subprocess.run(
            ["sh", "-c", PRELUDE + FAILING.sub(r"exits \2 \1", block)],
            cwd=tmp_path,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        assert done.returncode == 0, block + done.stdout + done.stderr
        printed = done.stdout
    with zipfile.ZipFile(tmp_path / "dist/release-notes-de.zip") as archive:
        router = archive.read("release-notes-de/SKILL.md").decode()
    assert "Nenne höchstens 8 Änderungen, die neueste zuerst." in router
