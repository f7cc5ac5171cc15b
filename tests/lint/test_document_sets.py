"""Documents outside any skill, checked against a program."""

import json

import pytest
from drift_skill import TOOL
from harness import findings, skillsmith, write

README = "# csvtool\n\n```console\n$ csvtool stats a.csv --limit 5\n```\n"
HELP = (
    "usage: csvtool [-h] [--max-rows N] verb path\n\noptions:\n  "
    "-h, --help    help\n  --max-rows N  rows\n"
)


@pytest.mark.parametrize(
    ("files", "args"),
    [
        ({"src/cli.py": TOOL}, ["--against", "src/cli.py", "--command", "csvtool"]),
        (
            {"src/cli.py": TOOL.replace("Parser()", 'Parser(prog="csvtool")')},
            ["--against", "src/cli.py"],
        ),
        (
            {"src/cli.py": TOOL, "pyproject.toml": '[project.scripts]\ncsvtool = "cli:main"\n'},
            ["--against", "src/cli.py"],
        ),
        ({"src/cli.py": TOOL}, ["--against", "src/cli.py"]),
        ({"help.txt": HELP.encode("utf-16")}, ["--against", "help.txt"]),
        (
            {
                "cli.py": TOOL,
                "skillsmith.toml": (
                    '[[docs]]\npaths = ["*.md"]\nagainst = "cli.py"\ncommand = "csvtool"\n'
                ),
            },
            [],
        ),
    ],
)
def test_any_document_against_a_program(tmp_path, files, args):
    (found,) = findings(write(tmp_path, {"README.md": README, **files}), "README.md", *args)
    assert (found["rule"], found["path"], found["line"], found["column"]) == (
        "unknown-flag",
        "README.md",
        4,
        23,
    )


def test_document_against_a_tools_list(tmp_path):
    reply = json.dumps({"result": {"tools": [{"name": "row_total"}, {"name": "peek"}]}})
    write(tmp_path, {"tools.json": reply, "README.md": "Use the `count_rows` tool, or `peek`.\n"})
    found = findings(tmp_path, "README.md", "--against", "tools.json", info=True)
    assert [f["rule"] for f in found] == ["unknown-tool", "undocumented-tool"]


def test_unreadable_program_is_no_pass(tmp_path):
    write(tmp_path, {"README.md": README, "main.go": "package main\n"})
    done = skillsmith("lint", "README.md", "--against", "main.go", cwd=tmp_path)
    assert done.returncode == 2
    assert ".go files is not read; run `skillsmith capture" in done.stderr
