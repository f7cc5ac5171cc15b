"""Each reason for an incomplete interface. `#!` marks the line that it must point to."""

import sys

import pytest

ARGPARSE = "import argparse, os, sys, x\np = argparse.ArgumentParser()\n%s\np.parse_args()"
CLICK = "import click, x\n%s\ndef main(): ...\nmain()"
GROUP = "import click, x\n@click.group(%s\ndef cli(): ...\n@cli.command()\ndef a(): ...\n%s\ncli()"
TYPER = "import typer, x\napp = typer.Typer()\n@app.command()\ndef a(): ...\n%s\napp()"
ENTRY = "def %s:\n p = argparse.ArgumentParser()\n p.parse_args()\n"
SUB = "s = p.add_subparsers()\ns.add_parser('a')\n"
CALLS = "".join(f"def f{n + 1}(p): f{n}(p); f{n}(p); f{n}(p)\n" for n in range(18))
NAMES = "".join(f"a{n + 1} = a{n}\n" for n in range(300))

CASES = [
    (ARGPARSE % "p.parse_known_args() #!", "accepts unknown flags with parse_known_args()"),
    (ARGPARSE % "def f():\n x.extend(p) #!\nf()", "passes its parser to code that skillsmith"),
    (ARGPARSE % "def f(): return p\nx.extend(f()) #!", "passes its parser to code that"),
    (ARGPARSE % "p.add_argument(x.NAME) #!", "computes the name of an option at run time"),
    (ARGPARSE % "p = argparse.ArgumentParser(**x.S) #!", "computes the settings of its parser"),
    (ARGPARSE % "p = argparse.ArgumentParser(prefix_chars='+') #!", "sets prefix_chars"),
    (ARGPARSE % "p = argparse.ArgumentParser(parents=[x.P]) #!", "inherits from a parent parser"),
    (ARGPARSE % "p.add_subparsers(action=x.A) #!", "uses a custom parser class"),
    (ARGPARSE % (SUB + "s.add_parser(x.NAME) #!"), "adds a subcommand that skillsmith cannot"),
    (ARGPARSE % (SUB + "s.add_parser('a') #!"), "defines a subcommand twice"),
    (ARGPARSE % "p.register('a', 'b', x) #!", "calls register(), whose effect on the parser"),
    (ARGPARSE % "p._actions.pop() #!", "uses the parser's _actions attribute"),
    (ARGPARSE % "p.prefix_chars = '+' #!", "assigns to .prefix_chars"),
    (ARGPARSE % "x.get().add_argument('--a') #!", "calls add_argument() on a parser that"),
    (ARGPARSE % "def hook(): p.add_argument('--a') #!", "calls add_argument() in code that"),
    (ARGPARSE % "if os.environ: p = x.parser() #!", "chooses its parser at run time"),
    (ARGPARSE % "try: p.parse_args() #!\nexcept: pass", "catches the parser's error and continues"),
    (ARGPARSE % "sys.argv.remove('-x') #!", "changes sys.argv before it parses it"),
    (ARGPARSE % "p.parse_args(x.ARGS) #!", "parses a list that may differ from its command line"),
    (ARGPARSE % (SUB + "if sys.argv[1] == 'b': x.go() #!"), "reads sys.argv itself, outside"),
    (ARGPARSE % "x.run(sys.argv) #!", "passes its arguments to x.run()"),
    (ARGPARSE % "__import__(x.NAME) #!", "loads code at run time that may change its parser"),
    (ARGPARSE % "exec(x.CODE) #!", "loads code at run time"),
    (ARGPARSE % "x.use(locals()) #!", "calls locals(), which may change its parser"),
    (ARGPARSE % "x.main() #!", "calls x.main(), which may read the arguments"),
    (ARGPARSE % "class M(type): ...\nclass B(metaclass=M): ... #!", "uses a metaclass"),
    (ARGPARSE % "import broken #!", "imports broken.py, which skillsmith cannot parse"),
    (
        ARGPARSE.replace("Parser()", "Parser() #!")
        % "if x.A == 1: argparse.ArgumentParser().parse_args()",
        "has more than one parser",
    ),
    ("import argparse\n" + ENTRY % "main()" + "def b(): x.parse_args() #!", "has more than one f"),
    ("import x\nimport argparse #!", "mentions argparse, but skillsmith found no parser"),
    ("import maker\nmaker.make()", "builds a parser, but skillsmith cannot see it being run"),
    (CLICK % "@x.options #!\n@click.command()", "passes its parser to code that"),
    (CLICK % "@click.command(cls=x.C) #!", "uses a custom parser class"),
    (CLICK % "@click.command('a', None) #!", "passes the settings of a command by position"),
    (CLICK % "@click.command() #!\n@click.option(*x.NAMES)", "computes the name of an option"),
    (
        CLICK.replace("...", "... #!")
        % "@click.command(context_settings={'ignore_unknown_options': True})",
        "sets ignore_unknown_options",
    ),
    (CLICK.replace("...", "... #!") % "@click.command(context_settings=x.S)", "computes the sett"),
    (CLICK.replace("...", "... #!") % "@click.group()", "has a command group whose commands"),
    (GROUP % ("chain=True) #!", ""), "chains its subcommands"),
    (GROUP % (")", "cli.add_command(x.more) #!"), "adds a subcommand that skillsmith cannot read"),
    (GROUP % (")", "import plugins #!"), "imports plugins, which may add commands"),
    (TYPER % "@app.command()\ndef b(n=x.OPTION): ... #!", "has a command with a parameter that"),
    (TYPER % "app.add_typer(typer.Typer(), name='b', callback=x.f) #!", "overrides the callback"),
    ("import sys, os\nos.execvp('x', sys.argv) #!", "passes its arguments to os.execvp()"),
    ("import sys\nTABLE[0](sys.argv) #!", "passes its arguments to other code"),
    ("import sys\nprint(sys.argv) #!", "prints whatever arguments it is given"),
    ("import sys\nfor a in sys.argv: a.lstrip('-') #!", "accepts any flag, by removing its dashes"),
    ("import sys\nif f'--{x}' in sys.argv: go() #!", "builds the names of its flags at run time"),
    ("import sys\nfor a in sys.argv: re.match('--(.+)', a) #!", "matches its flags with a regular"),
    ("import sys; " + "a = sys.argv; " * 9 + "#!", "has too many statements on one line"),
    ("import os\nimport docopt #!", "imports docopt, which may read the arguments"),
    ("import os\nfrom optparse import OptionParser #!", "imports optparse, which may read"),
    ("import os\nfrom .gone import a #!", "imports a module that skillsmith cannot find"),
    (
        "import x\nx.parser.parse_args() #!",
        "uses a parser that skillsmith cannot read",
    ),
    ("import x\nx.start_app() #!", "calls x.start_app(), which may read the arguments"),
    ("import x\nfrom x import main #!", "imports the main function of another module"),
    ("import os\nexec(CODE) #!", "may run other code with exec()"),
    ("from sys import *\nprint(argv) #!", "mentions argv, but not in a form that skillsmith reads"),
    ("import reads\nreads.go()", "imports a module that reads sys.argv"),
    ("def entry():\n import reads", "has no entry point of its own"),
    ("import os\ndef ( #!", f"has a syntax error under Python 3.{sys.version_info.minor}"),
]
SIBLINGS = {
    "broken.py": "def (",
    "maker.py": "import argparse\ndef make():\n argparse.ArgumentParser() #!",
    "reads.py": "import sys\ndef go():\n use(sys.argv) #!",
}


@pytest.mark.parametrize(("source", "reason"), CASES, ids=[reason for _, reason in CASES])
def test_reason_and_place(program, source, reason):
    gap = program("t.py", source, SIBLINGS).interface.gap
    assert gap.reason.startswith(reason)
    text = source if "#!" in source else SIBLINGS[gap.place.file]
    assert gap.place.line == text[: text.index("#!")].count("\n") + 1
    assert (gap.place.file == "t.py") == ("#!" in source)


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        (
            ARGPARSE % (CALLS + "def f0(p): ...\nf18(p)"),
            "runs too much code before it parses its arguments",
        ),
        ("import sys\na0 = sys.argv\n" + NAMES, "passes its arguments through too many names"),
        (
            ARGPARSE % "".join(f"import m{n}\n" for n in range(40)),
            "imports more modules than skillsmith follows",
        ),
        ("x = " + "-" * 100_000 + "1", "is too large or too deeply nested to parse"),
    ],
    ids=["steps", "names", "modules", "syntax tree"],
)
def test_limit(program, source, reason):
    modules = {f"m{n}.py": "" for n in range(40)}
    assert program("t.py", source, modules).interface.gap.reason == reason


@pytest.mark.parametrize(
    "source",
    [
        ARGPARSE % SUB,
        ARGPARSE % "if '--demo' in sys.argv: x.go()",
        CLICK % "@click.command()",
        TYPER % "",
        "import sys\nif '--fast' in sys.argv: go()",
        "print(1)",
    ],
)
def test_complete_interface_has_no_gap(program, source):
    tool = program("t.py", source)
    assert tool.interface.root.complete
    assert tool.gap is None
