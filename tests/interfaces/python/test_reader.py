import pytest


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


def test_entry_function_of_an_installed_command(program):
    others = {"p/cli.py": "import sys\ndef go(): use(sys.argv)", "p/__init__.py": ""}
    source = "def entry():\n    from .cli import go\n    go()"
    assert program("p/entry.py", source, others).check("--x") == []


def test_name_that_ends_in_exec_is_not_exec(program):
    script = program("t.py", "def _run_bash_exec(line): ...\n_run_bash_exec('ls')")
    assert script.gap is None
    assert script.check("--x") == ["takes-no-arguments --x"]
