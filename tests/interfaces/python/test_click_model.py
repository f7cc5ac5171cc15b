import pytest

GROUP = """
import click, sys
class Main(click.Group):
    def main(self, args=None, **more):
        %s
        return super().main(args, **more)
@click.group(cls=Main)
def cli(): %s
@cli.command()
@click.option("--n", required=True)
def run(n): ...
cli()
"""


def test_click_across_a_package(program):
    root = """
        import click
        from pkg.cli.build import build
        @click.group(context_settings={"help_option_names": ["-h", "--help"]})
        @click.version_option("1.0")
        def cli(): ...
        cli.add_command(build)
        from pkg.cli import sync
        def main():
            cli.main(standalone_mode=False)
    """
    build = """
        import click
        from .shared import FORMATS, common
        @click.command()
        @common
        @click.option("--format", type=click.Choice(FORMATS), default="text")
        def build(**given): ...
    """
    shared = """
        import click, functools
        FORMATS = ("text", "json")
        def common(function):
            @click.option("--color/--no-color")
            @functools.wraps(function)
            def wrapper(**given):
                return function(**given)
            return wrapper
    """
    sync = "from pkg.cli import cli\n@cli.command()\ndef sync_all_cmd(): ..."
    others = {"pkg/cli/build.py": build, "pkg/cli/shared.py": shared, "pkg/cli/sync.py": sync}
    tool = program("pkg/cli/__init__.py", root, {**others, "pkg/__init__.py": ""})
    assert tool.check("build --no-color --format json -h") == tool.check("--version") == []
    assert tool.check("sync-all") == []
    assert tool.check("build --form x --format xml") == [
        "unknown-flag --form",
        "invalid-choice xml",
    ]
    assert tool.check("push") == ["unknown-subcommand push"]


@pytest.mark.parametrize(
    "decorators",
    [
        "@click.command()\n@other.options",
        "@other.options\n@click.command()",
        "@click.command(cls=other.Command)",
        "@click.command(context_settings=dict(ignore_unknown_options=True))",
        "@click.command(context_settings=other.SETTINGS)",
        "@click.command()\n@click.option(*other.NAMES)",
    ],
)
def test_click_that_may_take_more(program, decorators):
    source = f"import click, other\n{decorators}\ndef main(): ...\nmain()"
    assert program("t.py", source).check("--gone") == []


def test_late_import_may_add_commands(program):
    source = "import click\n@click.group()\ndef cli(): ...\n@cli.command()\ndef a(): ...\n%s\ncli()"
    assert program("t.py", source % "import json").check("b") == ["unknown-subcommand b"]
    assert program("t.py", source % "from pkg import plugins").check("b") == []


def test_click_group_that_supplies_words_itself(program):
    plain = program("t.py", GROUP % ("pass", "pass"))
    assert plain.check("--n 1") == ["misplaced-flag --n"]
    assert plain.check("run", complete=True) == ["missing-option --n"]
    assert program("t.py", GROUP % ("args = ['run', *sys.argv[1:]]", "pass")).check("--n 1") == []
    supplied = GROUP % ("pass", "click.get_current_context().default_map = load()")
    assert program("t.py", supplied).check("run", complete=True) == []
