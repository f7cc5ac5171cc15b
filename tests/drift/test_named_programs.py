"""Documents of a program that is run by its name, against its capture or its source."""

import json
import sys

import pytest
from harness import findings, skillsmith, write

from skillsmith.interfaces.help_text.prose_choices import choices_in_prose
from skillsmith.interfaces.hidden_declarations import hidden_names

TOOL = """
    import argparse
    parser = argparse.ArgumentParser(prog="tool")
    parser.add_argument("--trace", action="store_true", help=argparse.SUPPRESS)
    parser.add_argument("--style", help="How it looks. One of plain, boxed or wide.")
    commands = parser.add_subparsers()
    for name in ("copy", "install", "move"):
        commands.add_parser(name).add_argument("paths", nargs="*")
    parser.parse_args()
"""
WITH_DEFAULT = """{"skillsmith-capture": 1, "program": "tool", "library": "click", "commands": [
    {"command": "", "default": "query"},
    {"command": "dump", "options": [{"names": ["--schema"]}]},
    {"command": "query", "options": [{"names": ["--csv"]}], "positionals": [
      {"names": ["PATH"], "min-values": 1, "max-values": 1},
      {"names": ["SQL"], "min-values": 1, "max-values": 1}]}
]}"""


@pytest.fixture(scope="module")
def captured(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tool")
    write(folder, {"tool.py": TOOL})
    return skillsmith("capture", "--", sys.executable, "tool.py", cwd=folder).stdout


def reported(folder, text, against="tool.json"):
    write(folder, {"doc.md": text})
    found = findings(folder, "doc.md", "--against", against, "--command", "tool")
    return [(f["severity"], f["message"].split(";")[0]) for f in found if f["severity"] != "info"]


def test_source_of_the_project_shows_what_help_hides(tmp_path, captured):
    text = "```sh\ntool --trace copy a\ntool --gone copy a\n```\n"
    gone = ("error", "tool has no --gone")
    test = 'parser.add_argument("--gone", help=SUPPRESS)'
    write(tmp_path, {"tool.json": captured, ".git/HEAD": "", "tests/old.py": test})
    assert reported(tmp_path, text) == [("error", "tool has no --trace"), gone]
    write(tmp_path, {"src/tool.py": TOOL})
    assert reported(tmp_path, text) == [gone]


@pytest.mark.parametrize(
    ("path", "text", "names"),
    [
        ("a.rs", "#[arg(long, hide = true)]\n/// Said.\npub dry_run: bool,", {"--dry-run"}),
        ("a.rs", '#[arg(long = "old", hide = true)]\nnew: bool,', {"--old"}),
        ("a.rs", '#[arg(long, aliases = ["a-b", "c"])]\nreal: bool,', {"--a-b", "--c"}),
        ("a.rs", '#[arg(long, visible_alias = "v", hide_env = true)]\nreal: bool,', set()),
        ("a.rs", "#[command(hide = true)]\nSelfTest(Args),\nShown,", {"self-test"}),
        ("a.rs", 'Arg::new("shown"), Arg::new("old").long("old").hide(true)', {"--old"}),
        ("a.go", 'f.MarkDeprecated("old", "use --new")', {"--old"}),
        ("a.go", 'cobra.Command{\n\tUse: "debug [id]",\n\tHidden: true,\n}', {"debug"}),
        ("a.py", '@option("--a")\n@option("--b/--no-b", hidden=True)', {"--b", "--no-b"}),
        ("a.py", "@cli.command(hidden=True)\ndef self_test(): ...", {"self-test"}),
        ("a.py", "dry_run: bool = typer.Option(False, hidden=True)", {"--dry-run"}),
        ("a.py", 'p.add_argument("--shown", default=SUPPRESS)', set()),
        ("a.py", 'p.add_argument("--shown")\n\nfield = Field(hidden=True)', set()),
        ("a.js", 'new Option("-o, --old <x>").hideHelp()', {"--old"}),
        ("a.js", 'yargs.option("old", {hidden: true})', {"--old"}),
    ],
)
def test_hidden_declarations(path, text, names):
    assert hidden_names(path, text) == names


def test_capture_with_sorted_keys(tmp_path, captured):
    text = json.dumps(json.loads(captured), sort_keys=True, indent=4)
    write(tmp_path, {"saved.json": text, "doc.md": "`tool zip`\n"})
    (found,) = findings(tmp_path, "doc.md", "--against", "saved.json")
    assert found["message"].startswith("tool has no subcommand zip")


def test_documents_that_call_a_name_hidden(tmp_path, captured):
    write(tmp_path, {"tool.json": captured, ".git/HEAD": ""})
    text = "```sh\ntool --trace copy\ntool zip\ntool tar\n```\n"
    said = "Pass the hidden `--trace`. `tool zip` is still experimental.\n"
    assert reported(tmp_path, text + said) == [("error", "tool has no subcommand tar")]


def test_two_choices_joined_are_a_placeholder(tmp_path, captured):
    write(tmp_path, {"tool.json": captured})
    assert reported(tmp_path, "`tool --style plain-or-wide`\n") == []
    assert len(reported(tmp_path, "`tool --style plain-or-tall`\n")) == 1


def test_choice_from_a_sentence_is_a_warning(tmp_path, captured):
    write(tmp_path, {"tool.json": captured})
    [(severity, message)] = reported(tmp_path, "`tool --style wide`, `tool --style tall`\n")
    assert (severity, "tall" in message) == ("warning", True)


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("TYPE can be: json, md, or yaml. More follows.", ("json", "md", "yaml")),
        ("Level (one of 'low', 'high')", ("low", "high")),
        ("Valid values are a (default), b and c", ("a", "b", "c")),
        ("One of json, csv or a template.", None),
        ("Can be a file or directory.", None),
        ("Can be specified or omitted.", None),
        ("One of red, blue. Also takes a hex code.", None),
        ("One of red, blue, etc.", None),
    ],
)
def test_choices_in_prose(text, choices):
    assert choices_in_prose(text, "VALUE", None) == choices


@pytest.mark.parametrize(
    ("line", "is_wrong"),
    [
        ("export a.db", True),
        ("export one two", True),
        ("export one --schema", True),
        ("dump-all", True),
        ("pets 'select 1' --csv", False),
        ("a.db 'select 1'", False),
    ],
)
def test_word_that_a_default_subcommand_takes(tmp_path, line, is_wrong):
    write(tmp_path, {"tool.json": WITH_DEFAULT})
    expected = [("warning", f"tool has no subcommand {line.split()[0]}")] * is_wrong
    assert reported(tmp_path, f"```sh\ntool {line}\n```\n") == expected


@pytest.mark.parametrize(
    ("text", "word"),
    [
        (
            "```\ntool copy <a>    Copy it\ntool move <a>    Move it\ntool zip    Pack it up\n```",
            "zip",
        ),
        ("```console\n$ tool zip --help\nUsage:\n  tool pack [flags]\n```", "pack"),
        ("```\ntool zip a.txt b c d\n```", "zip"),
        ("```\n$ tool Zip\n```", "Zip"),
        ("!!! note\n\n    It's new:\n\n    ```sh\n    tool zip\n    ```", "zip"),
        ("```\ntool copy a\ntool copy b\ntool has saved the files\n```", None),
        ("```sh\ntool install owner/tool-zip\ntool zip a\n```", None),
        ("```sh\npip install -U tool-zip\ntool zip a\n```", None),
        ("```yaml\n- run: tool zip\n- name: tool tar\n```", "zip"),
        ("`tool my_command --key x`", None),
        ("```sh\ntool install owner/tool-tar\ntool zip a\n```", "zip"),
    ],
)
def test_what_counts_as_a_command(tmp_path, captured, text, word):
    write(tmp_path, {"tool.json": captured})
    last = reported(tmp_path, text + "\n")[-1:]
    assert last == [("error", f"tool has no subcommand {word}")] * bool(word)


@pytest.mark.parametrize(("variable", "count"), [("TOOL_SCHEMA", 0), ("TOOL_HOME", 1)])
def test_required_flag_that_a_variable_supplies(tmp_path, variable, count):
    required = WITH_DEFAULT.replace('["--schema"]', '["--schema"], "required": true')
    write(tmp_path, {"tool.json": required})
    assert len(reported(tmp_path, f"Set {variable}.\n\n```sh\ntool dump\n```\n")) == count


def test_flag_in_a_list_about_another_program(tmp_path, captured):
    write(tmp_path, {"tool.json": captured})
    items = "- `uv list -a` lists.\n- `uv pin -b` pins.\n- `--isolated` is not in tool.\n"
    assert reported(tmp_path, f"`tool copy`\n\n# Elsewhere\n\n{items}") == []


def test_choices_hold_where_the_line_is_edited(tmp_path):
    source = """
        import argparse, sys
        parser = argparse.ArgumentParser()
        parser.add_argument("--format", choices=["json", "text"])
        parser.parse_args([word.lower() for word in sys.argv[1:]])
    """
    write(tmp_path, {"tool.py": source})
    text = "`tool --format JSON`, `tool --format xml`\n"
    [(severity, message)] = reported(tmp_path, text, "tool.py")
    assert (severity, "xml" in message) == ("warning", True)
