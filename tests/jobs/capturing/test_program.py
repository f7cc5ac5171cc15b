"""Captures of programs made with the real parser libraries."""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path

import psutil
import pytest
from harness import findings, write
from installer import NO_NODE, TOOLS, find_node, npm_package, offline

ARGPARSE = """
    import argparse, os
    parser = argparse.ArgumentParser(prog="tool")
    parser.add_argument("--verbose", action="store_true")
    commands = parser.add_subparsers(metavar="COMMAND")
    remote = commands.add_parser("remote", help="Remotes").add_subparsers()
    add = remote.add_parser("add", aliases=["a"])
    add.add_argument("kind", choices={"git", "svn"})
    add.add_argument("--format", choices={"json", "text"})
    add.add_argument("--port", default=os.getpid(), help="(default: %(default)s)")
    add.add_argument("--home", default=os.environ.get("WHO"), help="(default: %(default)s)")
    commands.add_parser("clean", help="Clean up")
    parser.parse_args()
"""
CLICK = '''
    import click
    @click.group()
    @click.option("--verbose", is_flag=True)
    def cli(verbose): ...
    @cli.group()
    def remote(): ...
    @remote.command()
    @click.argument("kind", type=click.Choice(["git", "svn"]))
    @click.option("--format", type=click.Choice(["json", "text"]))
    def add(kind, format):
        """Adds one.

        --gone was removed.
        """
    @cli.command()
    def clean(): ...
    cli(prog_name="tool")
'''
TYPER = """
    import enum, typer
    Kind = enum.Enum("Kind", {"git": "git", "svn": "svn"})
    Format = enum.Enum("Format", {"json": "json", "text": "text"})
    app, remote = typer.Typer(), typer.Typer()
    app.add_typer(remote, name="remote", rich_help_panel="Sharing")
    @app.callback()
    def main(verbose: bool = False): ...
    @remote.command()
    def add(kind: Kind, format: Format = "json"): ...
    @app.command()
    def clean(): ...
    app(prog_name="tool")
"""
NO_TYPER = pytest.mark.not_on_windows("needs typer, which wine 8 cannot load")
COMMANDER = """
    const {Argument, Option, program} = require("commander");
    program.name("tool").option("--verbose");
    program.command("remote").command("add").alias("a")
      .addArgument(new Argument("<kind>", "the kind").choices(["git", "svn"]))
      .addOption(new Option("--format <name>").choices(["json", "text"]));
    program.command("clean");
    program.parse();
"""
YARGS = """
    require("yargs")(process.argv.slice(2)).scriptName("tool").strict()
      .option("verbose", {type: "boolean"})
      .command("remote", "Remotes", remote => remote.command(["add <kind>", "a"], "Add", add => add
        .positional("kind", {choices: ["git", "svn"]})
        .option("format", {choices: ["json", "text"], describe: "long ".repeat(40)})))
      .command("clean", "Clean up")
      .parse();
"""
RIGHT = ["tool --verbose remote add git --format json", "tool clean", "tool remote add --help"]
WRONG = {
    "tool remote add git --gone": "unknown-flag --gone",
    "tool remote add git --format xml": "invalid-choice xml",
    "tool remote add cvs": "invalid-choice cvs",
    "tool remote drop": "unknown-subcommand drop",
    "tool push": "unknown-subcommand push",
    "tool clean --format": "misplaced-flag --format",
}


@pytest.mark.parametrize(
    "source",
    [ARGPARSE, CLICK, pytest.param(TYPER, marks=NO_TYPER)],
    ids=["argparse", "click", "typer"],
)
def test_python_libraries(tmp_path, capture, check, source):
    write(tmp_path, {"main.py": source})
    captured = json.loads(capture("python", "main.py").stdout)["commands"]
    assert [one["command"] for one in captured] == ["", "clean", "remote", "remote add"]
    late = {"tool clean --verbose": "misplaced-flag --verbose"}
    alias = ["tool remote a svn"] * (source == ARGPARSE)
    assert check(*RIGHT, *alias, *WRONG, *late) == WRONG | late


@pytest.mark.parametrize(
    ("source", "package"),
    [(COMMANDER, ("commander", "14.0.0")), (YARGS, ("yargs", "17.7.2"))],
    ids=["commander", "yargs"],
)
def test_javascript_libraries(tmp_path, capture, check, source, package):
    if find_node() is None:
        pytest.skip(NO_NODE)
    write(tmp_path, {"main.cjs": source})
    done = capture(find_node(), "main.cjs", env={"NODE_PATH": str(npm_package(*package))})
    assert "read 4 help screens\n" in done.stderr
    assert check(*RIGHT, "tool remote a svn --verbose", *WRONG) == WRONG


def test_clap(capture, check):
    assert capture("python", "-m", "ruff").returncode == 0
    right = [
        "ruff check --no-fix -q --output-format json",
        "ruff -q analyze graph --direction dependents",
    ]
    wrong = {
        "ruff check --fixx": "unknown-flag --fixx",
        "ruff check --output-format=yaml": "invalid-choice yaml",
        "ruff analyze graph --direction up": "invalid-choice up",
        "ruff analyze tree": "unknown-subcommand tree",
    }
    assert check(*right, "ruff help check", *wrong) == wrong


def gh():
    home = TOOLS / "gh-2.99.0"
    if not home.exists():
        if not shutil.which("micromamba"):
            pytest.skip("needs micromamba, to install gh")
        TOOLS.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=TOOLS) as work:
            create = ["micromamba", "create", "-qy", "-c", "conda-forge", "-p", f"{work}/gh"]
            subprocess.run([*create, "gh=2.99.0"], check=True, capture_output=True)
            Path(work, "gh").rename(home)
    return home / "bin/gh"


def test_cobra(tmp_path, capture, check):
    quiet = {"HOME": str(tmp_path), "GH_NO_UPDATE_NOTIFIER": "1", "DO_NOT_TRACK": "1"}
    assert json.loads(capture(*offline(), gh(), "label", env=quiet).stdout)["program"] == "gh label"
    right = ["gh label ls -R a/b --sort name", "gh label -R a/b create x -c fff", "gh pr --unseen"]
    wrong = {
        "gh label list --sort size": "invalid-choice size",
        "gh label create x --colour fff": "unknown-flag --colour",
        "gh label rename x": "unknown-subcommand rename",
    }
    assert check(*right, *wrong) == wrong
    write(tmp_path, {"doc.md": "`gh label create x --sort name`\n"})
    (found,) = findings(tmp_path, "doc.md", "--against", "program.json")
    assert "it belongs after list" in found["message"]
    capture(*offline(), gh(), "copilot", env=quiet)
    assert check("gh copilot --remove", "gh copilot -p hello --model any") == {}


@pytest.mark.parametrize(
    "source", [ARGPARSE, pytest.param(TYPER, marks=NO_TYPER)], ids=["argparse", "typer"]
)
def test_same_on_every_run_and_terminal(tmp_path, capture, source):
    write(tmp_path, {"main.py": source})
    narrow = {"COLUMNS": "30", "FORCE_COLOR": "1", "GITHUB_ACTIONS": "1", "LC_ALL": "C"}
    first = capture("python", "main.py", env=narrow | {"WHO": "ann", "PYTHONHASHSEED": "1"})
    second = capture("python", "main.py", env={"WHO": "bob", "PYTHONHASHSEED": "2"})
    assert first.stdout == second.stdout
    assert '"choices": ["json", "text"]' in first.stdout


@pytest.mark.parametrize("title", ["", ', title="Commands"'])
def test_argparse_without_a_name_for_its_subcommands(tmp_path, capture, check, title):
    write(tmp_path, {"main.py": ARGPARSE.replace('metavar="COMMAND"', f'metavar=""{title}')})
    capture("python", "main.py")
    assert check(*RIGHT, *WRONG) == WRONG


CLEO = """
    import sys
    name = " ".join(sys.argv[1:-1]) or "list"
    print(f"Usage:\\n  {name} [options]\\n\\nOptions:")
    print("  -h, --help  Display help for the given command.")
"""


def test_usage_without_the_name_of_the_program(tmp_path, capture):
    write(tmp_path, {"tool": CLEO})
    whole = capture("python", "tool")
    assert (whole.returncode, "shows only its subcommand list" in whole.stderr) == (2, True)
    assert json.loads(capture("python", "tool", "env", "use").stdout)["program"] == "tool env use"


UNRULY = """
    import subprocess, sys, time
    open("calls", "a").write(" ".join(sys.argv[1:]) + "\\n")
    name = sys.argv[1]
    if name == "hang":
        child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
        open("child", "w").write(str(child.pid))
        time.sleep(600)
    while name == "flood":
        print("x" * 10_000)
    if name == "fail":
        sys.exit("Usage: tool fail\\nerror: log in first")
    if name in ("--help", "same"):
        print("Usage: tool [OPTIONS] COMMAND\\n\\nOptions:\\n  --all  All.\\n\\nCommands:")
        print("".join(f"  {one}  Does it.\\n" for one in "fail fine flood hang help same".split()))
    else:
        print("Usage: tool fine [OPTIONS]\\n\\nOptions:\\n  --own  Its own.", file=sys.stderr)
"""


def test_unread_screens_are_named_and_left_open(tmp_path, capture, check):
    write(tmp_path, {"main.py": UNRULY})
    done = capture("python", "main.py", options=["--timeout", "4"])
    assert done.returncode == 0
    assert done.stderr.splitlines()[:4] == [
        "notice: could not read `tool fail --help`: it exited with code 1: error: log in first",
        "notice: could not read `tool flood --help`: it printed more than 1,000,000 bytes",
        "notice: could not read `tool hang --help`: it did not end within the time limit",
        "notice: could not read `tool same --help`: it printed the help of a command above it",
    ]
    calls = sorted((tmp_path / "calls").read_text().splitlines())
    assert calls == ["--help", *(f"{one} --help" for one in "fail fine flood hang same".split())]
    child = int((tmp_path / "child").read_text())
    assert not psutil.pid_exists(child) or psutil.Process(child).status() == psutil.STATUS_ZOMBIE
    assert check("tool hang --any", "tool fine --any") == {"tool fine --any": "unknown-flag --any"}


def test_depth_limit(tmp_path, capture, check):
    write(tmp_path, {"main.py": CLICK})
    done = capture("python", "main.py", options=["--depth", "1"])
    assert "`tool remote add --help`: it lies deeper than --depth 1" in done.stderr
    assert check("tool remote add --any", "tool remote x") == {
        "tool remote x": "unknown-subcommand x"
    }


def test_short_help_flag_only_where_the_program_advises_it(tmp_path, capture):
    source = CLICK.replace('prog_name="tool"', 'prog_name="tool", help_option_names=["-h"]')
    write(tmp_path, {"main.py": source})
    assert "read 4 help screens" in capture("python", "main.py").stderr


def test_default_subcommand_and_go_flags(tmp_path, capture, check):
    screens = {
        "--help": "Usage: tool [OPTIONS] COMMAND [ARGS]...\n\nOptions:\n  --help  Show this"
        " message and exit.\n\nCommands:\n  query*  Ask.\n  vacuum  Shrink.",
        "query": "Usage: tool query [OPTIONS] SQL\n\nOptions:\n  --csv  As CSV.",
        "vacuum": "Usage of vacuum:\n\nOptions:\n  -full\n    \tAll of it",
    }
    write(tmp_path, {"main.py": f"import sys\nprint({screens!r}[sys.argv[1]])"})
    capture("python", "main.py")
    wrong = {
        "tool 'select 1' --tsv": "unknown-flag --tsv",
        "tool vacum": "unknown-subcommand vacum",
    }
    assert check("tool data --csv", "tool --csv x", "tool vacuum --full -full", *wrong) == wrong


@pytest.mark.parametrize("is_readable", [True, False])
def test_global_flags_on_a_screen_of_their_own(tmp_path, capture, check, is_readable):
    pointer = '\n\nUse "tool options" for a list of global command-line options.'
    screens = {
        "--help": "Usage:\n  tool [command]\n\nAvailable Commands:\n  get  Show." + pointer,
        "get": "Usage:\n  tool get [flags]\n\nFlags:\n  --all  All." + pointer,
        "options": "These go with any command:\n\n    --user string  Who." * is_readable,
    }
    write(tmp_path, {"main.py": f"import sys\nprint({screens!r}[sys.argv[1]])"})
    done = capture("python", "main.py")
    assert ("could not read `tool options --help`" in done.stderr) != is_readable
    wrong = {"tool get --gone": "unknown-flag --gone"} if is_readable else {}
    assert check("tool get --all --user me", "tool get --gone") == wrong


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (["no-such-program-here"], "cannot run no-such-program-here: no such program"),
        (["main.py"], "start it with its interpreter"),
        (["python", "main.py"], "it printed no usage line"),
        (["python", "-c", "import gone"], "No module named 'gone'"),
        ([], "Missing argument"),
    ],
)
def test_no_help_gives_no_file(tmp_path, capture, command, message):
    write(tmp_path, {"main.py": "print('Hello')"})
    done = capture(*command)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
