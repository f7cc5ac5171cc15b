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
