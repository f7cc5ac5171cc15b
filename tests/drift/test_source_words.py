"""A program whose parser cannot be followed is checked against the words of its package."""

import pytest
from harness import findings, write

CLI = """
import argparse
from tool import table
def main():
    parser = argparse.ArgumentParser()
    for name in table.load():
        parser.add_argument("--" + name.replace("_", "-"))
    parser.%s()
"""
TABLE = "def load(): return dir(Settings)\nclass Settings: dry_run = cache = output = sync = 0\n"
KNOWN = "`tool --dry-run`, `tool sync --no-cache` and `tool --out x`"


@pytest.mark.parametrize(
    ("text", "method", "flags"),
    [
        (KNOWN, "parse_args", []),
        (f"{KNOWN}, `tool sync --zebra`", "parse_args", ["--zebra"]),
        (f"{KNOWN}, `tool sync --zebra`", "parse_known_args", []),
        (f"{KNOWN}, `tool plugin --zebra`, `tool -- --zebra`", "parse_args", []),
        ("`tool --zebra`, `tool --giraffe`, `tool --cache`", "parse_args", []),
    ],
)
def test_a_flag_that_no_file_names(tmp_path, text, method, flags):
    files = {"tool/__init__.py": "", "tool/cli.py": CLI % method, "tool/table.py": TABLE}
    write(tmp_path, {"README.md": f"Run {text}.\n", **files})
    arguments = ("README.md", "--against", "tool/cli.py", "--select", "unknown-flag")
    found = findings(tmp_path, *arguments, "--command", "tool")
    assert [one["message"].partition(";")[0].split()[-1] for one in found] == flags
    assert all(one["severity"] == "warning" for one in found)


def test_an_old_name_of_a_subcommand_is_told_from_a_plugins(tmp_path):
    source = """
        import click, hooks
        @click.group()
        def cli(): ...
        @cli.command()
        @click.option("--replace", is_flag=True)
        def insert(): ...
        hooks.register(cli, bundled=["insert-files"])
        cli()
    """
    lines = [
        "insert-rows",
        "upload --replace",
        "cluster",
        "cluster --replace -x --k",
        "insert-files",
    ]
    text = "".join(f"Run `tool {line}`.\n" for line in lines)
    write(tmp_path, {"README.md": text, "tool.py": source})
    found = findings(tmp_path, "README.md", "--against", "tool.py")
    assert [(one["rule"], one["line"]) for one in found] == [
        ("unknown-subcommand", n) for n in (1, 2)
    ]


@pytest.mark.parametrize(
    ("before", "count"),
    [("Then:", 1), ("With the plugin:", 0), ("Run `pip install tool-cluster`.", 0)],
)
def test_a_subcommand_that_no_file_names(tmp_path, before, count):
    commands = "".join(f"@cli.command()\ndef {name}(): ...\n" for name in "abcdefgh")
    source = f"import click, hooks\ncli = click.Group()\n{commands}hooks.register(cli)\ncli()\n"
    text = f"# Plugins\n\n`tool a`\n\n# Use\n\n{before}\n\n```sh\ntool cluster\n```\n"
    write(tmp_path, {"README.md": text, "tool.py": source})
    found = findings(tmp_path, "README.md", "--against", "tool.py")
    assert [(f["rule"], f["severity"]) for f in found] == [
        ("unknown-subcommand", "warning")
    ] * count


@pytest.mark.parametrize(("modules", "count"), [("abcdefgh", 1), ("abc", 0)])
def test_subcommands_that_are_found_by_listing_a_folder(tmp_path, modules, count):
    source = "import argparse, finder\np = argparse.ArgumentParser()\nfinder.add(p)\np.parse_args()"
    files = {"tool/__init__.py": "", "tool/cli.py": source}
    files |= {f"tool/commands/{name}.py": f"NAME = '{name}'" for name in modules}
    lines = "".join(f"tool {name}\n" for name in (*modules, "zebra"))
    write(tmp_path, {"README.md": f"```sh\n{lines}```\n", **files})
    found = findings(tmp_path, "README.md", "--against", "tool/cli.py", "--command", "tool")
    assert sum("no subcommand zebra" in one["message"] for one in found) == count
