"""Evidence from a program's help, its source and its documents. Each quiet case has a twin."""

import json
import sys

import pytest
from harness import findings, skillsmith, write

CAPTURE = {
    "skillsmith-capture": 1,
    "program": "tool",
    "library": "click",
    "commands": [
        {"command": ""},
        {
            "command": "copy",
            "options": [
                {"names": ["--force"]},
                {"names": ["--to"], "min-values": 1, "max-values": 1, "required": True},
            ],
        },
        {
            "command": "test",
            "options": [{"names": ["--tls"], "max-values": 1, "choices": ["v11", "v12", "v13"]}],
        },
    ],
}


def levels(folder, text, files=()):
    """The severity of each finding in the document."""
    write(folder, {".git/HEAD": "", "tool.json": json.dumps(CAPTURE), **dict(files)})
    write(folder, {"docs/page.md": text})
    found = findings(folder, "docs", "--against", "tool.json", info=True)
    ours = (one for one in found if one["path"].endswith("page.md"))
    return [one["severity"] for one in ours if one["rule"] != "program-never-shown"]


def shell(*lines, language="sh"):
    return f"```{language}\n" + "\n".join(lines) + "\n```\n\n"


GO = 'package main\nvar c = cobra.Command{Use: "debug"}\n'
CLICK = "@click.command(context_settings={%s})\ndef %s(args): ...\n"
PASSES = '"ignore_unknown_options": True'


@pytest.mark.parametrize(
    ("line", "name", "source", "expected"),
    [
        ("tool debug", "a.go", f"//go:build debug\n\n{GO}", []),
        ("tool debug", "a.go", GO, ["info"]),
        ("tool lyrics", "a.py", 'ui.Subcommand("lyrics")', ["info"]),
        ("tool debug", "a.rs", "#[command(hide = true)]\npub enum DebugCommand {}", []),
        ("tool debug", "a.rs", "#[command(about)]\npub enum DebugCommand {}", ["error"]),
        ("tool lyrics", "a.py", 'print("lyrics")', ["error"]),
        ("tool test --cov", "a.py", 'p.add_argument("-c", "--cov")', ["info"]),
        ("tool test --cov", "tests/a.py", 'p.add_argument("-c", "--cov")', ["error"]),
        ("tool test --cov", "a.py", CLICK % (PASSES, "test"), ["info"]),
        ("tool test --cov", "a.py", CLICK % (PASSES, "copy"), ["error"]),
        ("tool test --cov", "a.py", 'p.add_option("--coverage", "--cov")', []),
        ("tool test --cov", "a.py", 'run("--coverage", "--cov")', ["error"]),
        ("tool test --tls v10", "a.py", "ALL = ['v10', 'v11', 'v12', 'v13']", ["info"]),
        ("tool test --tls v10", "a.py", "OLD = ['v10', 'v11']", ["error"]),
    ],
)
def test_what_the_source_shows(tmp_path, line, name, source, expected):
    assert levels(tmp_path, shell(line), {name: source}) == expected


WRAPPER = 'tool() {\n  if [ "$1" = "%s" ]; then go; fi\n}'
SETTINGS = shell("[scripts]", 'greet = "echo hi"', language="toml")
WRONG_PLACE = "It ignores `--force` in `tool --force copy --to a`.\n"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (SETTINGS + shell("tool greet"), ["info"]),
        (f"{SETTINGS}# Next\n\n" + shell("tool greet"), ["error"]),
        (shell(WRAPPER % "greet") + "Run `tool greet`.", []),
        (shell(WRAPPER % "other") + "Run `tool greet`.", ["error"]),
        (shell("tool > pip install -q x", language="console"), []),
        (shell("tool test -q > x", language="console"), ["error"]),
        (shell("tool copy --force --to a") + WRONG_PLACE, ["info"]),
        (shell("tool copy --to a") + WRONG_PLACE, ["error"]),
        (shell("# as `tool copy --force` does", "ls"), []),
        (shell("# as `tool copy --gone` does", "ls"), ["error"]),
        (shell("tool 2.1.0"), []),
        (shell('p.addoption("--slow")', language="python") + shell("tool test --slow"), ["info"]),
        (shell('run("--slow")', language="python") + shell("tool test --slow"), ["error"]),
        (shell("--slow.on = 1", language="toml") + shell("tool test --slow"), ["info"]),
        (shell("pip install flower", "tool flower"), ["info"]),
        (shell("pip install flowers", "tool flower"), ["error"]),
        ("`tool unit` is now `tool test unit`.", ["info"]),
        ("Run `tool unit`.\n\nThen run `tool test unit`.", ["error"]),
        ("The `tool unit` command has been removed.", ["info"]),
        ("The `tool unit` command runs tests.", ["error"]),
        ("# Roadmap\n\n## Units\n\nWe want `tool unit`.", ["info"]),
        ("# Guide\n\n## Units\n\nWe want `tool unit`.", ["error"]),
        ("[A](#a)\n\n{% include 'a.md' %}", []),
        ("[A](#a)\n\n{% raw %}", ["warning"]),
        (shell("tool 2fa"), ["error"]),
        (shell("$ tool test --gone", language="{tool-cli}"), ["error"]),
        (shell("tool test --gone", language="{note}"), []),
    ],
)
def test_what_the_document_shows(tmp_path, text, expected):
    assert levels(tmp_path, text) == expected


def test_a_quoted_command_keeps_its_place(tmp_path):
    text = shell("ls", "# `tool test` or `tool test --tls v11`", "# `tool test --gone`")
    write(tmp_path, {"tool.json": json.dumps(CAPTURE), "a.md": text})
    (found,) = findings(tmp_path, "a.md", "--against", "tool.json")
    assert (found["line"], found["column"]) == (4, 14)


@pytest.mark.parametrize(("name", "expected"), [("greet", []), ("other", ["error"])])
def test_a_subcommand_that_another_page_adds(tmp_path, name, expected):
    other = {"docs/add.rst": f"Add it::\n\n    @app.command('{name}')\n    def f(): ...\n"}
    assert levels(tmp_path, shell("tool greet"), other) == expected


@pytest.mark.parametrize(("directive", "count"), [("code-tab", 1), ("raw", 0)])
def test_code_in_a_tab(tmp_path, directive, count):
    text = f".. {directive}:: console Linux\n\n    tool test --gone\n\nRun ``tool test``.\n"
    write(tmp_path, {"tool.json": json.dumps(CAPTURE), "a.rst": text})
    assert len(findings(tmp_path, "a.rst", "--against", "tool.json")) == count


THEME = {"site/themes/plain/img/icon.png": "", "extra/img/logo.png": "", "docs/img/a.png": ""}


@pytest.mark.parametrize(
    ("settings", "link", "expected"),
    [
        ("", '<img src="../img/a.png">', []),
        ("use_directory_urls: false", '<img src="../img/a.png">', ["error"]),
        ("", "![A](../img/a.png)", ["error"]),
        ("theme:\n  locale: en\n  name: plain", "![A](img/icon.png)", []),
        ("theme: plain", "![A](img/icon.png)", []),
        ("theme: other", "![A](img/icon.png)", ["error"]),
        ("theme:\n  custom_dir: extra", "![A](img/logo.png)", []),
        ("", "[A](page.html)", []),
        ("", "[A](gone.html)", ["error"]),
    ],
)
def test_files_of_the_built_site(tmp_path, settings, link, expected):
    assert levels(tmp_path, f"{link}\n", {"mkdocs.yml": settings, **THEME}) == expected


def against_help(folder, screens, *lines):
    """Captures a program that prints `screens`, and gives the lines that are reported."""
    program = f"import sys\nprint({screens!r}[' '.join(sys.argv[1:-1])])"
    write(folder, {"tool.py": program, "a.md": shell(*lines)})
    done = skillsmith("capture", "--", sys.executable, "tool.py", cwd=folder)
    write(folder, {"tool.json": done.stdout})
    found = findings(folder, "a.md", "--against", "tool.json", "--command", "tool")
    return [lines[one["line"] - 2] for one in found if one["rule"] != "program-never-shown"]


@pytest.mark.parametrize(
    ("lead", "row", "is_default"),
    [
        ("what to do (by default run)", "", True),
        ("what to do", " (default)", True),
        ("to do", "", False),
    ],
)
def test_a_default_subcommand_that_the_help_names(tmp_path, lead, row, is_default):
    root = f"usage: tool [-h] {{run}} ...\n\ncommands:\n  {lead}\n\n  {{run}}\n    run  Runs{row}\n"
    screens = {
        "": f"{root}\noptions:\n  -h  Help",
        "run": "usage: tool run [-h]\n\noptions:\n  -e E  Env",
    }
    found = against_help(tmp_path, screens, "tool -e a", "tool --gone")
    assert found == ["tool -e a", "tool --gone"][is_default:]


@pytest.mark.parametrize(("shows", "count"), [("help of all sub-commands", 3), ("every flag", 2)])
def test_help_in_the_layout_of_plumbum(tmp_path, shows, count):
    meta = f"\n\nMeta-switches:\n    --help-all      Prints {shows}\n"
    screens = {
        "": f"Usage:\n    tool [SWITCHES] [SUBCOMMAND [SWITCHES]] args...{meta}"
        "\nSub-commands:\n    copy      Copies",
        "copy": f"Usage:\n    tool copy [SWITCHES]{meta}    --as VALUE:{{plain, json}} The format",
    }
    wrong = ["tool copy --as xml", "tool copyy", "tool copy --gone"]
    assert against_help(tmp_path, screens, "tool copy --as json", *wrong) == wrong[:count]


@pytest.mark.parametrize(
    ("usage", "count"),
    [
        ("[options] <file> [program options]", 0),
        ("[options] <file>", 1),
        ("[options] <file> [args...]", 0),
        ("<file> [args...] [options]", 1),
    ],
)
def test_flags_after_a_positional(tmp_path, usage, count):
    screens = {"": f"Usage: tool {usage}\n\nOptions:\n  --all  All"}
    assert len(against_help(tmp_path, screens, "tool a.py --gone")) == count


def test_a_flag_after_one_that_takes_many_values(tmp_path):
    screens = {"": "usage: tool [-h] [-p [P ...]] ...\n\noptions:\n  -p [P ...]  Pythons"}
    lines = ("tool -p a b --gone", "tool rest --gone")
    assert against_help(tmp_path, screens, *lines) == [lines[0]]


def test_a_package_named_test_is_part_of_the_program(tmp_path):
    files = {"app/test/main.py": CLICK % (PASSES, "test")}
    assert levels(tmp_path, shell("tool test --cov"), files) == ["error"]
    assert levels(tmp_path, shell("tool test --cov"), {"app/__init__.py": ""}) == ["info"]


def test_help_in_the_layout_of_optparse(tmp_path):
    options = "\n\nOptions:\n  -h, --help  show this help message and exit\n"
    commands = "\nCommands:\n  help (?)     Helps\n  import (im)  Imports"
    screens = {
        "": f"Usage:\n  tool COMMAND [ARGS...]\n  tool help COMMAND{options}{commands}",
        "import": f"Usage: tool import [options] <file> ...{options}  --copy  Copies",
    }
    wrong = ["tool zebra", "tool im a --gone"]
    assert against_help(tmp_path, screens, "tool im a --cop", *wrong) == wrong


def test_groups_of_a_cobra_program(tmp_path):
    flags = "\n\nFlags:\n  -h, --help   help for tool"
    rows = "  state       Keeps\n  edit-config Edits"
    screens = {
        "": f"Usage:\n  tool [command]\n\nDaily commands:\n{rows}{flags}",
        "edit-config": f"Usage:\n  tool edit-config [flags]{flags}",
        "state": f"Usage:\n  tool state [command]\n\nAvailable Commands:\n  get  Gets{flags}",
        "state get": f"Usage:\n  tool state get [flags]{flags}",
    }
    wrong = ["tool zebra", "tool state zebra"]
    assert against_help(tmp_path, screens, "tool edit-config", "tool state help", *wrong) == wrong


@pytest.mark.parametrize(("last", "count"), [("purge", 1), ("<file>", 0)])
def test_actions_that_only_the_usage_lines_show(tmp_path, last, count):
    usage = f"Usage:\n  tool dir\n  tool list [<pattern>]\n  tool {last}\n  tool --version"
    screens = {"": f"{usage}\n\nOptions:\n  --all  All"}
    found = against_help(tmp_path, screens, "tool list a", "tool zebra")
    assert found == ["tool zebra"] * count


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("How to log in [auto, token]. (default: auto)", 1),
        ("Pick among: auto (default) or token.", 1),
        ("How to log in [auto, token].", 0),
    ],
)
def test_a_list_that_holds_the_default(tmp_path, text, count):
    screens = {"": f"Usage: tool [options]\n\nOptions:\n  --login <way>  {text}"}
    found = against_help(tmp_path, screens, "tool --login token", "tool --login zebra")
    assert found == ["tool --login zebra"] * count


def test_underlined_and_indented_headings(tmp_path):
    screens = {
        "": "Usage:\n   tool <command>\n Available commands:\n\n  fetch  Gets [default alias: f]",
        "fetch": "Usage\n=====\n  tool fetch <url>\n\nOptions\n=======\n  --all  All",
    }
    wrong = ["tool g", "tool f --gone"]
    assert against_help(tmp_path, screens, "tool f --all", *wrong) == wrong


def test_a_sentence_under_the_commands_is_not_run(tmp_path):
    root = "Usage: tool <command>\n\nAvailable commands:\n  get  Gets\n\n Use tool get -h for more"
    against_help(tmp_path, {"": root, "get": "Usage: tool get"}, "tool get")
    commands = json.loads((tmp_path / "tool.json").read_text("utf-8"))["commands"]
    assert [one["command"] for one in commands] == ["", "get"]


@pytest.mark.parametrize(("declared", "expected"), [("--depth", ["info"]), ("--all", ["warning"])])
def test_a_listed_flag_that_only_the_source_declares(tmp_path, declared, expected):
    text = "Options of `tool test`:\n\n- `--tls`: the version\n- `--depth`: how far\n"
    assert levels(tmp_path, text, {"a.py": f'p.add_argument("{declared}")'}) == expected


@pytest.mark.parametrize(("line", "expected"), [("tool test", []), ("tool test --gone", ["error"])])
def test_an_alias_with_the_programs_own_name(tmp_path, line, expected):
    assert levels(tmp_path, shell('alias tool="tool3"') + shell(line)) == expected


@pytest.mark.parametrize(
    ("usage", "count"),
    [("[OPTIONS] [FILE]...\n       tool <COMMAND>", 2), ("[OPTIONS] <COMMAND>", 1)],
)
def test_a_usage_line_for_subcommands_that_are_all_hidden(tmp_path, usage, count):
    screens = {"": f"Usage: tool {usage}\n\nOptions:\n  --all  All\n  -h, --help  Print help"}
    wrong = ["tool --gone", "tool a.txt --gone"]
    assert against_help(tmp_path, screens, "tool cache --build", *wrong) == wrong[:count]


@pytest.mark.parametrize(
    ("usage", "name", "count"), [("", "command", 1), ("command", "command", 2), ("", "file", 2)]
)
def test_a_command_that_the_usage_line_leaves_out(tmp_path, usage, name, count):
    lists = f"positional arguments:\n  {name}  It\n\noptions:\n  -h  Help\n  --all  All"
    screens = {"": f"usage: tool [-h] [--all] {usage}\n\n{lists}"}
    wrong = ["tool --gone pytest", "tool pytest --gone"]
    assert against_help(tmp_path, screens, *wrong) == wrong[:count]


REST = 'p = s.add_parser("%s")\np.add_argument("rest", nargs=argparse.REMAINDER, help=SUPPRESS)\n'


@pytest.mark.parametrize(
    ("line", "source", "expected"),
    [
        ("tool test pytest --cov", REST % "test", []),
        ("tool test --cov pytest", REST % "test", ["error"]),
        ("tool test --tls v11 --cov", REST % "test", ["error"]),
        ("tool test pytest --cov", 'p = s.add_parser("test")\n' + REST % "copy", ["error"]),
    ],
)
def test_a_subcommand_whose_source_takes_the_rest(tmp_path, line, source, expected):
    assert levels(tmp_path, shell(line), {"a.py": source}) == expected


ARGPARSE = """
import argparse
parser = argparse.ArgumentParser(prog="tool")
copy = parser.add_subparsers().add_parser("copy"%s)
copy.add_argument("-t", "--to", nargs="+", required=%s)
either = copy.add_mutually_exclusive_group(required=True)
either.add_argument("--fast", action="store_true")
either.add_argument("--safe", action="store_true")
parser.parse_args()
"""
CLICK_GROUP = """
import click
@click.group()
def tool(): ...
@tool.command()
@click.option("-t", "--to", required=%s)
@click.option("--fast", is_flag=True)
def copy(to, fast): ...
tool(prog_name="tool")
"""


@pytest.mark.parametrize(
    ("source", "count"),
    [
        (ARGPARSE % ("", True), 1),
        (ARGPARSE % ("", False), 0),
        (ARGPARSE % (", usage='tool copy --to A'", False), 0),
        (CLICK_GROUP % True, 1),
        (CLICK_GROUP % False, 0),
    ],
    ids=["argparse", "optional", "own-usage", "click", "click-optional"],
)
def test_a_required_flag(tmp_path, source, count):
    text = shell("tool copy --fast", "tool copy --fast -t a", "tool copy --help")
    write(tmp_path, {"tool.py": source, "a.md": text})
    done = skillsmith("capture", "--", sys.executable, "tool.py", cwd=tmp_path)
    write(tmp_path, {"tool.json": done.stdout})
    found = findings(tmp_path, "a.md", "--against", "tool.json", "--command", "tool")
    assert [(one["rule"], one["line"]) for one in found] == [("missing-option", 2)] * count


@pytest.mark.parametrize(("first", "rules"), [("cache", ["program-never-shown"]), ("a.txt", [])])
def test_lines_of_a_hidden_subcommand_do_not_count_as_compared(tmp_path, first, rules):
    root = {"command": "", "hides-subcommands": True, "options": [{"names": ["--all"]}]}
    capture = json.dumps(CAPTURE | {"commands": [root]})
    write(tmp_path, {"tool.json": capture, "a.md": shell(*[f"tool {first} --all"] * 5)})
    assert [one["rule"] for one in findings(tmp_path, "a.md", "--against", "tool.json")] == rules


@pytest.mark.parametrize(("example", "count"), [("tool -u ./...", 0), ("tool --all ./...", 1)])
def test_examples_above_the_usage_line(tmp_path, example, count):
    usage = "Usage:\n  tool [flags] [args]\n\nFlags:\n  -h, --help   help for tool\n  --all  All"
    screens = {"": f"Updates modules:\n\n    {example}\n\n{usage}"}
    assert len(against_help(tmp_path, screens, "tool -u")) == count


OWN = [{"names": ["--frozen"]}, {"names": ["--env"], "min-values": 1, "max-values": 1}]
PASSING = {
    **CAPTURE,
    "commands": [
        *CAPTURE["commands"],
        {"command": "run", "options": OWN},
        {"command": "add", "options": OWN},
    ],
}


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["tool run pytest --maxfail 1"], ["info"]),
        (["tool run --frozen pytest --force"], ["info"]),
        (["tool run --maxfail 1 pytest"], ["error"]),
        (["tool run --env dev --maxfail 1"], ["error"]),
        (["tool run pytest --frozzen"], ["error"]),
        (["tool add pytest --maxfail 1"], ["error"]),
        (["tool add a --jobs", "tool add b --quiet", "tool add c -k"], ["info"] * 3),
        (["tool add a --jobs", "tool add b --quiet", "tool add c --jobs"], ["error"] * 3),
        (["tool add --jobs a", "tool add --quiet b", "tool add -k c"], ["error"] * 3),
        (["tool add a test --tls v12"], ["info"]),
        (["tool add a copy --tls v12"], ["error"]),
    ],
)
def test_a_flag_after_a_free_word(tmp_path, lines, expected):
    assert levels(tmp_path, shell(*lines), {"tool.json": json.dumps(PASSING)}) == expected


@pytest.mark.parametrize(("name", "expected"), [("tool-mail", "info"), ("tool-mailer", "error")])
def test_an_extension_that_the_documents_name(tmp_path, name, expected):
    other = {"docs/scripts.md": f"Call the script `{name}`.\n"}
    assert levels(tmp_path, shell("tool mail a.pdf"), other) == [expected]


@pytest.mark.parametrize(
    ("place", "end", "expected"),
    [("cli", "rs", "info"), ("core", "rs", "error"), ("cli", "py", "error")],
)
def test_a_subcommand_with_a_file_beside_the_others(tmp_path, place, end, expected):
    files = {f"{name}.{end}": "" for name in ("cli/copy", "cli/test", f"{place}/self_update")}
    assert levels(tmp_path, shell("tool self-update"), files) == [expected]


@pytest.mark.parametrize(
    ("files", "text", "is_info"),
    [
        ({"hugo.toml": ""}, "[A](other/)", True),
        ({"docs/.vitepress/config.ts": ""}, "[A](other/)", True),
        ({"mkdocs.yml": "plugins: [redirects]"}, "[A](other/)", True),
        ({"mkdocs.yml": ""}, "[A](other/)", False),
        ({"config.toml": ""}, "[A](other/)", False),
        ({}, "[A](other/)", False),
        ({"hugo.toml": ""}, "[A](other.md)", False),
        ({"hugo.toml": ""}, "Step 2\n: Copy.\n\n[A](#step-2)", True),
        ({"hugo.toml": ""}, "{{% include options %}}\n\n[A](#lastmod)", True),
        ({"hugo.toml": ""}, "Date\n: A day.\n\n[lastmod](#lastmod)", False),
        ({}, "Step 2\n: Copy.\n\n[A](#step-2)", False),
    ],
)
def test_links_that_a_sites_build_may_resolve(tmp_path, files, text, is_info):
    [level] = levels(tmp_path, f"# Page\n\n{text}\n", files)
    assert (level == "info") == is_info


@pytest.mark.parametrize(("name", "is_info"), [("content/a.md", True), ("README.md", False)])
def test_a_readme_is_no_page_of_the_site(tmp_path, name, is_info):
    files = {".git/HEAD": "", "hugo.toml": "", "tool.json": json.dumps(CAPTURE)}
    write(tmp_path, {**files, name: "Run `tool test`. See [A](other/).\n"})
    found = findings(tmp_path, name, "--against", "tool.json", info=True)
    [level] = (one["severity"] for one in found if one["rule"] == "broken-link")
    assert (level == "info") == is_info
