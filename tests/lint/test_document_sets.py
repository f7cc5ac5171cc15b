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


def commands(root, name, text, *args, program=TOOL):
    write(root, {f"docs/{name}": text, "cli.py": program})
    found = findings(root, "docs", "--against", "cli.py", *args)
    return [(f["rule"], f["line"], f["column"]) for f in found]


@pytest.mark.parametrize("name", ["pipx", "uv", "poetry", "pdm", "hatch"])
def test_a_program_may_have_a_runners_name(tmp_path, name):
    text = f"```sh\n{name} stats a --x\nsudo python -m {name} stats a --x\nnpx other --x\n```\n"
    found = commands(tmp_path, "a.md", text, "--command", name)
    assert found == [("unknown-flag", 2, len(name) + 10), ("unknown-flag", 3, len(name) + 25)]


RST = """\
Using it
========

Run ``csvtool stats a --one``, and see :ref:`csvtool stats -n <x>` or `csvtool -n <a.html>`_.

.. code-block:: console
   :caption: csvtool -n

   $ csvtool stats a \\
       --two
   csvtool stats: --no is its output

.. note::

   - An item, with an example::

         csvtool stats a --three

.. csvtool stats a --no
   ``csvtool stats a --no``

.. code-block:: python

   csvtool --no
"""


def test_restructured_text(tmp_path):
    found = commands(tmp_path, "a.rst", RST.encode(), "--command", "csvtool")
    assert found == [("unknown-flag", *place) for place in ((4, 23), (10, 8), (17, 26))]


def test_links_to_generated_pages(tmp_path):
    write(tmp_path, {".git/HEAD": "", ".gitignore": "/docs/cli.md\napi/\nreferences/\n"})
    links = "[a](cli.md#run) [b](cli/) [c](api/) [d](references/x.md)\n[e](gone.md) [f](gone/)"
    found = commands(tmp_path, "a.md", f"`cli.py stats a`\n{links}\n")
    assert found == [("broken-link", 3, 5), ("broken-link", 3, 18)]


def test_anchors_of_a_page_that_the_site_fills_in(tmp_path):
    write(tmp_path, {"docs/b.md": "::: tool.cli\n", "docs/c.md": "::: tip\nRead.\n:::\n"})
    found = commands(tmp_path, "a.md", "`cli.py stats a`\n[b](b.md#run)\n[c](c.md#run)\n")
    assert found == [("broken-anchor", 3, 5)]


def test_links_by_the_address_of_a_page(tmp_path):
    write(tmp_path, {".git/HEAD": "", "mkdocs.yml": "", "docs/b.md": ""})
    found = commands(tmp_path, "a.md", "`cli.py stats a`\n[b](../b/)\n[c](../c/)\n")
    assert found == [("broken-link", 3, 5)]


@pytest.mark.parametrize(
    ("name", "program", "reason"),
    [
        ("csvtool.py", "import sys, other\nother.main(sys.argv[1:])", "csvtool.py passes"),
        ("csvtool.txt", "Usage: csvtool FILE", "lists no options"),
        ("other.txt", HELP.replace("csvtool", "other"), "no command here runs other"),
        ("t.json", '{"tools": [{"name": "peek"}]}', "no document names a tool"),
        ("t.json", '{"tools": [{"name": "peek"}], "nextCursor": ""}', "may not list every tool"),
    ],
)
def test_comparing_nothing_is_no_pass(tmp_path, name, program, reason):
    write(tmp_path, {"README.md": README, name: program})
    (found,) = findings(tmp_path, "README.md", "--against", name)
    assert (found["rule"], found["severity"]) == ("program-never-shown", "warning")
    assert reason in found["message"]
    assert "skillsmith capture" in found["message"]
