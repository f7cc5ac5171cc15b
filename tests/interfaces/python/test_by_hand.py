import pytest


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
    "line", ["print(sys.argv)", "for a in sys.argv[1:]: subprocess.run(['ls', a])"]
)
def test_scripts_that_use_every_argument(program, line):
    assert program("t.py", f"import subprocess, sys\n{line}").check("--all") == []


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
