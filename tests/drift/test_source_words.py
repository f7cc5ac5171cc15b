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


PLUGGED = """
    import argparse, finder
    parser = argparse.ArgumentParser()
    finder.add(parser)
    known, rest = parser.parse_known_args()
"""
COMMANDS = """
    def add(parser):
        for name in ("run", "list", "show"):
            parser.%s(name).add_argument("-e")
        parser.add_argument("-q", action="store_true")
        parser.add_argument("--colour", choices=["yes", "no"])
"""
REFUSES = "def check(parser, rest): parser.error(f'unrecognized arguments: {rest}')"


def reported_words(folder, line, method="add_subcommand", check=REFUSES):
    files = {"__init__": "", "cli": PLUGGED, "commands": COMMANDS % method, "check": check}
    write(folder, {f"tool/{name}.py": text for name, text in files.items()})
    usual = "tool run --colour no\ntool list --colour yes\ntool show\n"
    write(folder, {"README.md": f"```sh\n{usual}{line}\n```\n"})
    found = findings(folder, "README.md", "--against", "tool/cli.py", "--command", "tool")
    return [one["rule"] for one in found if one["rule"] != "program-never-shown"]


@pytest.mark.parametrize(
    ("line", "rules"),
    [
        ("tool zebra", ["unknown-subcommand"]),
        ("tool your-command", []),
        ("tool run -e docs --zebra", ["unknown-flag"]),
        ("tool run -q pytest --zebra", []),
        ("tool run -q 3.13 --zebra", ["unknown-flag"]),
        ("tool run --colour=never", ["invalid-choice"]),
        ("tool run pytest --colour=never", []),
        ("tool run -- --colour never", []),
    ],
)
def test_declarations_that_are_spread_over_a_package(tmp_path, line, rules):
    assert reported_words(tmp_path, line) == rules


def test_a_first_word_is_no_subcommand_without_a_sign_of_them(tmp_path):
    assert reported_words(tmp_path, "tool zebra", method="add_target") == []


def test_leftover_flags_that_nothing_refuses(tmp_path):
    assert reported_words(tmp_path, "tool run --zebra", check="") == []


@pytest.mark.parametrize(("unread", "count"), [(2, 0), (4, 1)])
def test_comparing_next_to_nothing_is_no_pass(tmp_path, unread, count):
    source = PLUGGED.replace("finder.add", "parser.add_argument('--all'); finder.add")
    text = "`tool --all a`\n" + "`tool run -e a`\n" * unread
    write(tmp_path, {"README.md": text, "tool.py": source})
    messages = [one["message"] for one in findings(tmp_path, "README.md", "--against", "tool.py")]
    assert len(messages) == count
    assert all("only 1 of 5 commands" in one and "skillsmith capture" in one for one in messages)


@pytest.mark.parametrize(
    ("module", "rule"), [("framework", "program-never-shown"), ("json", "ignored-arguments")]
)
def test_an_unknown_library_may_read_the_arguments(tmp_path, module, rule):
    source = f"import {module}\nclass App({module}.Base):\n    force = {module}.Flag('--force')\n"
    write(tmp_path, {"README.md": "Run `tool --force`.\n", "tool.py": source})
    assert [one["rule"] for one in findings(tmp_path, "README.md", "--against", "tool.py")] == [
        rule
    ]


def test_a_module_may_be_the_only_sign_of_its_subcommand(tmp_path):
    write(tmp_path, {"tool/zebra.py": ""})
    assert reported_words(tmp_path, "tool zebra") == []


LEFTOVERS = """
import argparse
parser = argparse.ArgumentParser()
commands = parser.add_subparsers(dest="command")
commands.add_parser("sync").add_argument("--cache")
commands.add_parser("run").add_argument("--output")
args, rest = parser.parse_known_args()
if %s:
    %s("left over")
"""


@pytest.mark.parametrize(
    ("test", "call", "lines"),
    [
        ("rest", "parser.error", [2, 3]),
        ("rest and args.command != 'run'", "parser.error", [2]),
        ("rest and args.command not in ('run', 'sync')", "parser.error", []),
        ("rest and not args.output", "parser.error", []),
        ("rest", "log.error", []),
    ],
)
def test_a_program_that_refuses_what_is_left_over(tmp_path, test, call, lines):
    shown = ("sync --cache a`, `tool run --output a", "sync --zebra", "run --zebra")
    text = "".join(f"Run `tool {line}`.\n" for line in shown)
    write(tmp_path, {"README.md": text, "tool.py": LEFTOVERS % (test, call)})
    found = findings(tmp_path, "README.md", "--against", "tool.py")
    assert [one["line"] for one in found if one["rule"] == "unknown-flag"] == lines
