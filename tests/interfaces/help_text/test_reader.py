import argparse

import click
import pytest
from click.testing import CliRunner


def test_real_argparse_help(program):
    parser = argparse.ArgumentParser(prog="python -m tool", description="Does things.")
    parser.add_argument("-v", "--verbose", action="store_true", help="x " * 26 + "--wrapped " * 4)
    commands = parser.add_subparsers()
    build = commands.add_parser("build", aliases=["b"], help="Build it")
    build.add_argument("-f", "--format", choices=["json", "text"], help="How (default: text)")
    build.add_argument("--cache", action=argparse.BooleanOptionalAction)
    commands.add_parser("clean")
    tool = program("help.txt", build.format_help() + parser.format_help())
    assert tool.check("--verb b --no-cache -f json") == tool.check("clean --unseen") == []
    assert tool.check("build --format xml --wrapped") == [
        "invalid-choice xml",
        "unknown-flag --wrapped",
    ]
    assert tool.check("push") == ["unknown-subcommand push"]
    assert tool.option("--format").default == "text"


def test_real_click_help(program):
    @click.group("tool")
    def cli():
        """Does things."""

    @cli.command()
    @click.option("-k", "--kind", type=click.Choice(["a", "b"]), required=True)
    @click.option("--color/--no-color")
    @click.option("--size", default=3, show_default=True)
    def build(**given):
        """Build it."""

    screens = [CliRunner().invoke(cli, line).output for line in ("--help", "build --help")]
    tool = program("help.txt", "".join(screens))
    assert tool.check("build -k a --no-color --size 1", complete=True) == []
    assert tool.check("build", complete=True) == ["missing-option --kind"]
    assert tool.check("build --kind c --gone") == ["invalid-choice c", "unknown-flag --gone"]
    assert tool.check("push") == ["unknown-subcommand push"]
    assert tool.option("--size").default == "3"


def test_commander(program):
    text = """
        Usage: tool [options] [command]

        Options:
          -d, --debug              more output
          -h, --help               display help for command

        Commands:
          serve|s [options] <dir>  serve a folder
          help [command]           display help for command
        Usage: tool serve|s [options] <dir>

        Options:
          -k, --kind <k>  the kind (choices: "a", "b", default: "a")
          -h, --help      display help for command
    """
    tool = program("help.txt", text)
    assert tool.check("s x --debug -k b") == []
    assert tool.check("serve x -k c --gone") == ["invalid-choice c", "unknown-flag --gone"]
    assert tool.option("--kind").default == "a"


def test_cobra(program):
    text = """
        Does things.

        Usage:
          tool [command]

        Available Commands:
          get         Show things
          help        Help about any command

        Flags:
              --config string   config file (default "a.yaml")
          -h, --help            help for tool

        Use "tool [command] --help" for more information about a command.
        Show things

        Usage:
          tool get [flags]

        Aliases:
          get, g

        Flags:
          -o, --output string   format

        Global Flags:
              --config string   config file (default "a.yaml")
    """
    tool = program("help.txt", text)
    assert tool.check("--config c g -o x --config d") == tool.check("--output=x get") == []
    assert tool.check("get --gone") == ["unknown-flag --gone"]
    assert tool.check("put") == ["unknown-subcommand put"]
    assert tool.option("--config").default == "a.yaml"


def test_clap(program):
    text = """
        Usage: tool [OPTIONS] <PATH>

        Options:
          -v, --verbose...
                  Say more, formerly
                  --gone

              --color <WHEN>
                  When to colour

                  [default: auto]
                  [possible values: auto, never]
    """
    tool = program("tool.help", text)
    assert tool.check("-vv --color never x") == []
    assert tool.check("--color red --gone") == ["invalid-choice red", "unknown-flag --gone"]
    assert tool.option("--color").default == "auto"


def test_typer_boxes(program):
    text = """
         Usage: tool [OPTIONS] PATH

        ╭─ Options ──────────────────────────────────────────────╮
        │ *  --port   -p                <str>        [required]  │
        │    --kind                     <a|b>        The kind.   │
        │    --cache      --no-cache    <bool>                   │
        ╰────────────────────────────────────────────────────────╯
    """
    tool = program("help.txt", text)
    assert tool.option("--no-cache").max_values == 0
    assert tool.check("x --no-cache -p 1", complete=True) == []
    assert tool.check("x --kind c", complete=True) == ["invalid-choice c", "missing-option --port"]


def test_usage_alone_proves_nothing(program):
    assert program("help.txt", "Usage: tool [options] FILE").check("--x") == []


def test_every_listed_flag_is_accepted(program):
    text = """
        Usage: tool [-xy] [--[no-]status] [options]

         Names:

              --strip=NUMBER   strip
         -a|--all  all
               --far     far in
          --sort=KEY  sort; --unsorted undoes it
        tests: -empty -false

        Usage: tool [options] --other
          --second  of the second form
    """
    tool = program("help.txt", text)
    assert {"--strip", "--second"} <= set(tool.flags)
    assert tool.check("-y --all --far --no-status --unsorted -false --gone") == [
        "unknown-flag --gone"
    ]


@pytest.mark.parametrize(
    "remark",
    ["This is not the full help.", 'Use "--help all".', "See --help options", "Common options:"],
)
def test_help_that_calls_itself_partial(program, remark):
    text = "Usage: tool [options]\n\n%s\n  --out FILE  Where.\n"
    assert program("help.txt", text % remark).check("--gone") == []
    assert program("help.txt", text % "Options:").check("--gone") == ["unknown-flag --gone"]


def test_indented_help_without_a_colon(program):
    text = "Makes ids.\n\n  Usage\n    $ ids [options]\n\n  Options\n    -s, --size  How long\n"
    tool = program("help.txt", text)
    assert tool.flags == ["--size"]
    assert tool.check("-s --gone") == ["unknown-flag --gone"]
    assert tool.check("-h") == tool.check("--help") == []


def test_yargs(program):
    text = """
        cover [options] <source>

        Commands:
          cover report  Print it

        Options:
          -d, --dry-run  Do nothing      [boolean]
              --help     Show help       [boolean]
    """
    tool = program("help.txt", text)
    assert tool.check("--dryRun --no-dry-run --d file") == tool.check("report --own") == []
    assert tool.check("--gone") == ["unknown-flag --gone"]


def test_a_cobra_root_that_takes_files_as_well_as_subcommands(program):
    text = "Usage:\n  t [flags]\n  t [command]\n\n%sAvailable Commands:\n  eval  Run\n"
    text += "\nFlags:\n  -h, --help  help for t\n"
    assert program("t.txt", text % "Examples:\n  t a.yml\n\n").check("b.yml") == []
    assert program("t.txt", text % "").check("b.yml") == ["unknown-subcommand b.yml"]
