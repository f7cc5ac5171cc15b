import pytest

HEAD = "import argparse, os, sys\np = argparse.ArgumentParser()\np.add_argument('--out')\n"


@pytest.mark.parametrize(
    "tail",
    [
        "p.parse_known_args()",
        "class Meta(type): ...\nclass B(metaclass=Meta): ...\np.parse_args()",
        "from other import main\nif os.environ: main()\nelse: p.parse_args()",
        "import plugin\nplugin.extend(p)\np.parse_args()",
        "import plugin\nplugin.extend([p.add_argument])\np.parse_args()",
        "import plugin\nplugin.extend({'p': p.add_argument_group()})\np.parse_args()",
        "for name in os.listdir(): p.add_argument('--' + name)\np.parse_args()",
        "p.parse_args([a for a in sys.argv[1:] if a[:3] != '--g'])",
        "sys.argv.remove('--x')\np.parse_args()",
        "sys.argv = sys.argv[:1]\np.parse_args()",
        "import importlib\nimportlib.import_module('x')\np.parse_args()",
        "import hooks\n@hooks.on\ndef late(): p.add_argument('--late')\np.parse_args()",
        "import hooks\nhooks.on(lambda: hooks.extend(p))\np.parse_args()",
        "import hooks\nif os.environ: p = hooks.parser()\np.parse_args()",
        "def more():\n    yield '--a'\nfor n in more(): p.add_argument(n)\np.parse_args()",
    ],
)
def test_argparse_that_may_take_more(program, tail):
    assert program("t.py", HEAD + tail).check("--gone") == []


def test_a_siblings_own_command_line_leaves_the_list_complete(program):
    helper = """
        import argparse
        LIMIT = 5
        if __name__ == "__main__":
            p = argparse.ArgumentParser()
            p.add_argument("--check")
            p.parse_args()
        """
    script = program(
        "t.py", "from env import LIMIT\n" + HEAD + "p.parse_args()", {"env.py": helper}
    )
    assert script.check("--out a") == []
    assert script.check("--check") == ["unknown-flag --check"]


def test_argparse_through_helpers_classes_and_siblings(program):
    main = """
        from common import Base, FORMATS
        class App(Base):
            def __init__(self):
                self.parser = self.make("t")
                for name, kind in {"a": int, "b": str}.items():
                    self.parser.add_argument(f"--opt-{name}", type=kind)
                self.parser.add_argument("--format", choices=sorted(FORMATS), default="csv")
                # self.parser.add_argument("--gone")
        def main(argv=None):
            return App().parser.parse_args(argv)
    """
    common = """
        import argparse
        FORMATS = {"csv": 1}
        FORMATS["json"] = 2
        def unused(parser):
            parser.add_argument("--unused")
        class Base:
            def make(self, name, verbose=False):
                parser = argparse.ArgumentParser(name)
                parser.add_argument("--cache", action=argparse.BooleanOptionalAction)
                if verbose:
                    parser.add_argument("--verbose")
                return parser
    """
    tool = program("scripts/t.py", main, {"scripts/common.py": common})
    assert tool.flags == ["--cache", "--format", "--opt-a", "--opt-b"]
    assert tool.check("--no-cache --format json --gone") == ["unknown-flag --gone"]
    assert tool.option("--format").default == "csv"
    assert tool.option("--cache").place.file == "scripts/common.py"


@pytest.mark.parametrize(
    "change",
    [
        "if os.environ: KINDS.append('b')",
        "import x; x.fill(KINDS)",
        "for k in os.environ: KINDS += [k]",
        "import x; x.later(lambda: KINDS.append('b'))",
    ],
)
def test_choices_that_may_have_grown(program, change):
    tail = f"KINDS = ['a']\n{change}\np.add_argument('--kind', choices=KINDS)\np.parse_args()"
    assert program("t.py", HEAD + tail).check("--kind b --gone") == ["unknown-flag --gone"]


def test_conditional_option_is_accepted_but_not_required(program):
    tool = program(
        "t.py", HEAD + "if os.name: p.add_argument('--k', required=True)\np.parse_args()"
    )
    assert tool.check("", complete=True) == tool.check("--k 1") == []


def test_flag_looked_for_before_argparse(program):
    tool = program("t.py", HEAD + "if '--demo' in sys.argv: sys.exit()\np.parse_args()")
    assert tool.check("--demo") == []
    assert tool.check("--gone") == ["unknown-flag --gone?"]


def test_set_defaults_changes_the_default(program):
    tool = program("t.py", HEAD + "p.set_defaults(out='a.txt')\np.parse_args()")
    assert tool.option("--out").default == "a.txt"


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


def test_typer(program):
    source = """
        import enum, typer
        from typing import Annotated, Optional
        class Kind(str, enum.Enum):
            FAST = "fast"
        app, users = typer.Typer(), typer.Typer()
        app.add_typer(users, name="users")
        @app.command()
        def run_all(path: str, dry_run: bool = False, kind: Kind = Kind.FAST,
                    out: Optional[str] = typer.Option(None, "--output", "-o")): ...
        @users.command("add")
        def create(context: typer.Context, name: Annotated[str, typer.Option()]): ...
        app()
    """
    tool = program("t.py", source)
    assert tool.check("run-all a --no-dry-run --kind fast -o x") == []
    assert tool.check("run-all a --out x --kind slow") == [
        "unknown-flag --out",
        "invalid-choice slow",
    ]
    assert tool.check("users add", complete=True) == ["missing-option --name"]
    assert tool.option("--kind").default == "fast"


def test_typer_with_one_command_has_no_subcommand(program):
    tool = program("t.py", "import typer\ndef main(size: int = 1): ...\ntyper.run(main)")
    assert tool.check("--size 2 --gone") == ["unknown-flag --gone"]


def test_hand_parsed(program):
    source = '''
        """Usage: t.py --gone"""
        import subprocess, sys
        SWITCHES = {"--fast", "-f"}
        def option(name):
            return sys.argv[sys.argv.index(f"--{name}") + 1]
        def parse(args):
            files = []
            for arg in args:
                if arg.startswith("--out=") or arg in SWITCHES:
                    continue
                files.append(arg)
            return files
        print("--gone", parse(sys.argv[1:]), option("size"))
        subprocess.run(["git", "--no-pager"])
    '''
    tool = program("t.py", source)
    assert tool.check("a --out=x -f --fast --size 1") == []
    assert tool.check("--gone --no-pager") == ["unknown-flag --gone?", "unknown-flag --no-pager?"]


@pytest.mark.parametrize(
    "body",
    [
        "subprocess.run(['x', *sys.argv[1:]])",
        "def go(args): subprocess.run(['x'] + list(args))\ngo(sys.argv[1:])",
        "rest = []\nfor a in sys.argv[1:]:\n    if a != '-q': rest.append(a)\nos.execvp('x', rest)",
        "os.system('x ' + ' '.join(sys.argv[1:]))",
        "found = {a[2:]: 1 for a in sys.argv if a.startswith('--')}",
        "from other import main\nsys.exit(main())",
        "from sys import *\nprint(argv)",
        "from timeit import main\nmain()",
        "import fire\nfire.Fire()",
    ],
)
def test_wrappers_get_no_problem(program, body):
    assert program("t.py", f"import os, subprocess, sys\n{body}").check("--gone") == []


def test_script_that_reads_no_arguments(program):
    assert program("t.py", "import sys\nprint(sys.argv[0])").check("a --x") == [
        "takes-no-arguments --x"
    ]
    assert program("t.py", "import numpy\nprint(1)").check("--x") == ["takes-no-arguments --x?"]


def test_parser_of_an_imported_script_is_not_ours(program):
    other = """
        import argparse
        def f(): ...
        if __name__ == "__main__":
            argparse.ArgumentParser().parse_args()
    """
    assert not program("t.py", "from o import f\nf()", {"o.py": other}).interface.reads_arguments


SERVER = """
from mcp.server.fastmcp import FastMCP
mcp = FastMCP("csv")
@mcp.tool()
def count(): ...
@mcp.tool(name="row-total")
async def total(): ...
"""


def test_mcp_tools(program):
    tool = program("s.py", SERVER + "mcp.run()")
    assert (tool.tools, tool.interface.server_name) == (["count", "row-total"], "csv")
    assert tool.interface.tools_complete
    assert not program("s.py", SERVER + "import x\nx.register(mcp)").interface.tools_complete
    assert not program("s.py", SERVER + "def late(): mcp.add_tool(len)").interface.tools_complete


def test_low_level_mcp_server(program):
    source = """
        from mcp.server import Server
        from mcp import types
        app = Server("x")
        @app.list_tools()
        async def tools():
            return [types.Tool(name="a"), types.Tool(name="b")]
        async def main():
            await app.run(None, None, app.create_initialization_options())
    """
    tool = program("s.py", source)
    assert (tool.tools, tool.interface.tools_complete) == (["a", "b"], True)


def test_plugins_cannot_reach_a_local_parser(program):
    source = """
        import argparse, importlib
        KINDS = ["a"]
        def main():
            importlib.import_module("plugin")
            p = argparse.ArgumentParser()
            p.add_argument("--kind", choices=KINDS)
            p.parse_args()
    """
    assert program("t.py", source).check("--kind b --gone") == ["unknown-flag --gone"]


def test_flag_that_depends_on_a_failed_import(program):
    tail = "ok = False\ntry:\n    import x\n    ok = True\nexcept ImportError: pass\n"
    tail += "def add(q):\n    if not ok: q.add_argument('--slow')\nadd(p)\np.parse_args()"
    assert program("t.py", HEAD + tail).check("--slow 1 --gone") == ["unknown-flag --gone"]


@pytest.mark.parametrize(
    ("block", "problems"),
    [
        ("try: p.parse_args()\nexcept SystemExit: fall_back()", []),
        ("try: p.parse_args()\nexcept: pass", []),
        ("with contextlib.suppress(SystemExit): p.parse_args()", []),
        ("try: p.parse_args()\nexcept SystemExit: sys.exit(fall_back())", []),
        ("try: p.parse_args()\nexcept SystemExit as e: sys.exit(e.code)", ["unknown-flag --gone"]),
        ("try: p.parse_args()\nexcept ValueError: pass", ["unknown-flag --gone"]),
        ("try: go()\nexcept: pass\np.parse_args()", ["unknown-flag --gone"]),
    ],
)
def test_caught_refusal(program, block, problems):
    assert program("t.py", HEAD + block).check("--gone") == problems


@pytest.mark.parametrize(
    ("ending", "problems"), [("", []), ("if __name__ == '__main__': main()", ["unknown-flag --b?"])]
)
def test_second_entry_function(program, ending, problems):
    entry = "def %s():\n p = argparse.ArgumentParser()\n p.add_argument('%s')\n p.parse_args()\n"
    source = "import argparse\n" + entry % ("main", "--a") + entry % ("other", "--b") + ending
    assert program("t.py", source).check("--b 1") == problems


@pytest.mark.parametrize(
    "line", ["print(sys.argv)", "for a in sys.argv[1:]: subprocess.run(['ls', a])"]
)
def test_scripts_that_use_every_argument(program, line):
    assert program("t.py", f"import subprocess, sys\n{line}").check("--all") == []


@pytest.mark.parametrize(
    ("tail", "line"),
    [
        ("p.add_argument('--k', required=True).required = False", ""),
        ("p.add_argument('--k', required=True)\np.add_argument('-s', action=A, nargs=1)", "-s a"),
        ("p.add_argument('mode', choices=['a'])\nif sys.argv[1] == 'test': sys.exit()", "test"),
    ],
)
def test_argparse_limits_that_are_lifted(program, tail, line):
    assert program("t.py", f"{HEAD}{tail}\np.parse_args()").check(line, complete=True) == []


def test_argparse_with_a_retitled_group_and_formatted_names(program):
    tail = "p._optionals.title = 'Options'\np.add_argument('--%s' % 'in')\np.parse_args()"
    assert program("t.py", HEAD + tail).check("--in a --gone") == ["unknown-flag --gone"]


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


def test_click_group_that_supplies_words_itself(program):
    plain = program("t.py", GROUP % ("pass", "pass"))
    assert plain.check("--n 1") == ["misplaced-flag --n"]
    assert plain.check("run", complete=True) == ["missing-option --n"]
    assert program("t.py", GROUP % ("args = ['run', *sys.argv[1:]]", "pass")).check("--n 1") == []
    supplied = GROUP % ("pass", "click.get_current_context().default_map = load()")
    assert program("t.py", supplied).check("run", complete=True) == []


@pytest.mark.parametrize("kind", ["'bool'", "None | bool", "Union[bool, None]", "other.Switch"])
def test_typer_switch_however_annotated(program, kind):
    source = f"""
        import os, other, pathlib, typer
        from typing import Union
        def main(a: {kind} = typer.Option(None), b: pathlib.Path = pathlib.Path("x"),
                 c: str = os.getenv("C")): ...
        typer.run(main)
    """
    assert program("t.py", source).check("--no-a --b x --c y --gone") == ["unknown-flag --gone"]


@pytest.mark.parametrize(
    ("body", "line"),
    [
        ("for a in sys.argv: a.startswith(('--verb', '-q'))", "--verbose"),
        ("def key(a): return a.lstrip('-')\nfor a in sys.argv: key(a) == 'all'", "--all"),
        ("for a in sys.argv: a.replace('_', '-') == '--dry-run'", "--dry_run"),
        ("def has(c): return '-' + c in sys.argv\nhas('v')", "-v"),
        ("rest = []\nfor a in sys.argv: rest += [a]\nos.execvp('x', rest)", "--all"),
        ("import names\nnames.DRY in sys.argv", "--dry"),
    ],
)
def test_flags_that_no_literal_spells_out(program, body, line):
    assert (
        program("t.py", f"import os, sys\n{body}", {"names.py": "DRY = '--dry'"}).check(line) == []
    )


def test_entry_function_of_an_installed_command(program):
    others = {"p/cli.py": "import sys\ndef go(): use(sys.argv)", "p/__init__.py": ""}
    source = "def entry():\n    from .cli import go\n    go()"
    assert program("p/entry.py", source, others).check("--x") == []


def test_mcp_tools_added_after_the_arguments_are_parsed(program):
    tail = """
import argparse
class More:
    def write(self): ...
def extend(server): server.tool(More().write)
if argparse.ArgumentParser().parse_args().write: extend(mcp)
"""
    tool = program("s.py", SERVER + tail)
    assert (tool.tools, tool.interface.tools_complete) == (["count", "row-total", "write"], True)


def test_mcp_tool_with_a_computed_name(program):
    tail = "def f(): ...\nf.__name__ = input()\nmcp.tool()(f)"
    assert not program("s.py", SERVER + tail).interface.tools_complete


def test_mcp_server_built_in_a_function_that_another_file_calls(program):
    source = """
        from mcp.server import Server
        from mcp.types import Tool
        async def serve():
            server = Server("x")
            server.list_tools()(lambda: [Tool(name="a")])
    """
    # The library may be installed in a folder beside the program.
    assert program("s.py", source, {"mcp/server.py": "", "mcp/types.py": ""}).tools == ["a"]


def test_mcp_tools_in_code_that_is_never_followed(program):
    others = {"more.py": "from s import mcp\n@mcp.tool()\ndef late(): ..."}
    assert not program("s.py", SERVER + "def hook(): import more", others).interface.tools_complete


def test_low_level_list_is_read_after_start_up(program):
    source = """
        import enum
        from mcp.server import Server
        from mcp.types import ListToolsResult, Tool
        class Name(str, enum.Enum):
            A = "a"
        TOOLS = [Tool(name=Name.A)]
        @Server("x").list_tools()
        async def tools(): return ListToolsResult(tools=TOOLS)
        TOOLS.append(Tool(name="b"))
    """
    tool = program("s.py", source)
    assert (tool.tools, tool.interface.tools_complete) == (["a", "b"], True)
