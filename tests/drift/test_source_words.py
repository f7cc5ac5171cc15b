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
