"""What is still checked in a program of which only a part could be followed."""

import pytest

GROUP = """
import click, hooks
from click_default_group import DefaultGroup
%s
@click.group(%s)
@click.option("--debug", is_flag=True)
def cli(): ...
@cli.command()
@click.argument("sql")
@click.option("--csv", is_flag=True)
def query(): ...
@cli.group(cls=DefaultGroup, default="list")
def keys(): ...
@keys.command("list")
@click.option("--all", is_flag=True)
def show(): ...
%s
cli()
"""
ALIASED = """
class Aliased(click.Group):
    def get_command(self, ctx, name): return super().get_command(ctx, name)
"""


@pytest.mark.parametrize(
    "parts",
    [
        ("", "", "hooks.register(cli=cli)"),
        ("", "", "import more_commands"),
        ("", "", "import importlib; importlib.import_module(hooks.name)"),
        ("", "cls=hooks.Group", ""),
        (ALIASED, "cls=Aliased", ""),
    ],
)
def test_known_subcommands_of_an_open_group_are_checked(program, parts):
    tool = program("t.py", GROUP % parts)
    assert tool.check("--debug query x --csv") == []
    assert tool.check("query x --tsv") == ["unknown-flag --tsv?"]
    assert tool.check("plugin --anything") == []
    assert tool.check("qurey x") == ["unknown-subcommand qurey?"]
    assert tool.check("que x") == []
    assert tool.check("--debgu") == ["unknown-flag --debgu?"]


def test_default_subcommand(program):
    tool = program("t.py", GROUP % ("", "cls=DefaultGroup, default='query'", ""))
    assert tool.check("data.db --csv") == tool.check("--debug --csv hello") == []
    assert tool.check("hello --tsv") == tool.check("--tsv x") == ["unknown-flag --tsv"]
    assert tool.check("keys --all") == []
    assert tool.check("keys purge") == ["unknown-subcommand purge?"]
    assert tool.check("queryx --csv") == ["unknown-subcommand queryx?"]


def test_a_class_that_lets_its_subcommands_take_anything(program):
    lenient = "class Loose(click.Group):\n    command_class = hooks.Command"
    assert program("t.py", GROUP % (lenient, "cls=Loose", "")).check("query x --tsv") == []


def test_ignoring_unknown_options_is_not_handed_down(program):
    settings = "context_settings={'ignore_unknown_options': True}"
    tool = program("t.py", GROUP % ("", settings, ""))
    assert tool.check("query x --tsv") == ["unknown-flag --tsv?"]


def test_a_subclass_that_adds_commands_and_parameters(program):
    source = """
        import click
        @click.command()
        def run(): ...
        run.params.insert(0, click.Option(["--cert"]))
        class Main(click.Group):
            def __init__(self, **extra):
                super().__init__(**extra)
                self.loaded = False
                self.add_command(run)
        Main(name="tool").main()
    """
    tool = program("t.py", source)
    assert tool.check("run --cert x --key y") == ["unknown-flag --key?"]


def test_typer_with_commands_from_a_package(program):
    source = """
        import typer, cloud
        app = typer.Typer()
        app.add_typer(cloud.app)
        @app.command()
        def dev(port: int = 8000): ...
        app()
    """
    tool = program("t.py", source)
    assert tool.check("deploy --now") == []
    assert tool.check("dev --port http --prot 1") == ["invalid-value http", "unknown-flag --prot"]


def test_argparse_subclass_and_modules_that_are_imported_by_name(program):
    source = """
        import argparse, importlib
        class Parser(argparse.ArgumentParser):
            def add_common(self): self.add_argument("--quiet", action="store_true")
        parser = Parser()
        commands = parser.add_subparsers()
        for name in ("sync",):
            importlib.import_module(f"commands.{name}").register(commands)
        parser.parse_args()
    """
    others = {"commands/sync.py": "def register(to): to.add_parser('sync').add_common()"}
    tool = program("t.py", source, others)
    assert tool.check("sync --quiet --loud") == ["unknown-flag --loud?"]
    assert tool.check("push") == ["unknown-subcommand push?"]


def test_subcommands_of_a_line_that_is_edited_first(program):
    source = """
        import argparse, sys
        parser = argparse.ArgumentParser()
        parser.add_subparsers().add_parser("sync").add_argument("--fast", action="store_true")
        parser.parse_args([one for one in sys.argv[1:] if one != "--trace"])
    """
    tool = program("t.py", source)
    assert tool.check("sync --trace --fast") == tool.check("other --slow") == []
    assert tool.check("sync --slow") == ["unknown-flag --slow?"]


def test_a_parser_that_runs_ahead_of_the_main_one(program):
    source = """
        import argparse
        def main(*args):
            early = argparse.ArgumentParser(add_help=False)
            early.add_argument("--config")
            early.parse_known_args(list(args))
            parser = argparse.ArgumentParser()
            parser.add_argument("--out")
            parser.parse_args(list(args))
    """
    tool = program("t.py", source)
    assert tool.check("--config x --out y") == []
    assert tool.check("--output y") == ["unknown-flag --output?"]
