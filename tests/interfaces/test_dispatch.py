import pytest

SHELL = 'case "$cmd" in\n add|"list") go ;;\n -h) usage ;;\n *) %s ;;\nesac\n'
REFUSES = SHELL % 'echo "no $cmd" >&2; exit 1'
PYTHON = 'if cmd == "add": go()\nelif cmd in ("list", "ls"): go()\nelse: %s\n'
EXITS = PYTHON % 'sys.exit(f"no {cmd}")'
SWITCH = 'switch (cmd) { case "add": break; case "list": break; default: %s }'
THROWS = SWITCH % "console.error(`no ${cmd}`); process.exit(1);"
TAKE = "import sys\ncmd = sys.argv[1]\n"
PICK = "const args = process.argv.slice(2);\nconst cmd = args[0] ?? 'list';\n"
CHAIN = "if (cmd === 'add') {} else if (cmd === 'list' || cmd === 'ls') {} else { %s }"
GUARD = """const table = { async add() {}, list: () => {} }; %s
if (!cmd || !table[cmd]) { usage(); process.exit(1); }"""
TABLE = """import sys
TABLE = {"add": add, "list": show}
%s
if len(sys.argv) < 2 or sys.argv[1] not in TABLE: sys.exit(", ".join(TABLE))
TABLE[sys.argv[1]](sys.argv[2:])
"""


def in_main(body):
    lines = "".join(f"    {line}\n" for line in body.splitlines())
    return f"import sys\ndef main():\n{lines}if __name__ == '__main__':\n    main()\n"


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("t.sh", 'cmd="${1:-help}"\nshift\n' + REFUSES),
        ("t.sh", REFUSES.replace("$cmd", "$1")),
        ("t.sh", "main() {\nlocal cmd=$1\n" + REFUSES + '}\nmain "$@"'),
        ("t.py", TAKE + EXITS),
        ("t.py", in_main("args = sys.argv[1:]\nif not args: return\ncmd = args[0]\n" + EXITS)),
        ("t.py", in_main("cmd, *rest = sys.argv[1:]\n" + EXITS)),
        ("t.py", TAKE + "match cmd:\n  case 'add' | 'list': go()\n  case _: sys.exit(2)"),
        ("t.js", "const [cmd] = process.argv.slice(2);\n" + THROWS),
        ("t.js", "const [, , cmd, ...rest] = process.argv\n" + THROWS),
        ("t.ts", "async function main(): Promise<void> {" + PICK + THROWS + "}\nmain();"),
        ("t.sh", "cmd=$1\n" + SHELL % 'echo "Usage: $0 add|list"'),
        ("t.py", TAKE + PYTHON % 'print(f"Unknown command {cmd}")'),
        ("t.py", TABLE % ""),
        ("t.js", PICK + SWITCH % "usage();"),
        ("t.js", PICK + CHAIN % "console.error(`no ${cmd}`); process.exit(1);"),
        ("t.js", "(async () => {" + PICK + THROWS + "})();"),
        ("t.js", PICK + GUARD % ""),
    ],
)
def test_plain_dispatch(program, name, source):
    tool = program(name, source)
    assert tool.check("purge x") == ["unknown-subcommand purge?"]
    for line in ("add purge", "list", "<command>", "COMMAND", "$x", "", "help"):
        assert tool.check(line) == [], line


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("t.sh", "cmd=$1\n" + SHELL % 'git "$cmd"; exit'),
        ("t.sh", "cmd=$1\n" + SHELL % "echo fine"),
        ("t.sh", "shift\ncmd=$1\n" + REFUSES),
        ("t.sh", "cmd=$2\n" + REFUSES),
        ("t.sh", 'cmd=$1\n[ -f "$1" ] && exit\n' + REFUSES),
        ("t.sh", 'cmd=$1\nif [ "$cmd" = purge ]; then go; exit; fi\n' + REFUSES),
        ("t.sh", "cmd=$1\ncase $1 in p*) go; exit ;; esac\n" + REFUSES),
        ("t.sh", "cmd=$1\nif x; then cmd=add; fi\n" + REFUSES),
        ("t.sh", "cmd=$1\n" + REFUSES.replace("add|", "pu*|")),
        ("t.sh", "f() {\ncmd=$1\n" + REFUSES + '}\nf "$2"'),
        ("t.py", TAKE + PYTHON % "sys.exit(convert(cmd))"),
        ("t.py", TAKE + PYTHON % "print(cmd)"),
        ("t.py", TAKE + "if cmd == 'purge': sys.exit(go())\n" + EXITS),
        ("t.py", TAKE + "if cmd in TABLE: sys.exit(go())\n" + EXITS),
        ("t.py", TAKE + "cmd = ALIASES.get(cmd, cmd)\n" + EXITS),
        ("t.py", "import sys\nsys.argv.pop(1)\ncmd = sys.argv[1]\n" + EXITS),
        ("t.py", "import sys\ncmd = sys.argv[2]\n" + EXITS),
        ("t.py", "import sys\nif sys.argv[1] == 'purge': go()\n" + in_main(TAKE + EXITS)),
        ("t.js", PICK + SWITCH % "convert(cmd); process.exit(0);"),
        ("t.js", PICK + SWITCH % "console.log(cmd);"),
        ("t.js", PICK + CHAIN % "convert(cmd);"),
        ("t.js", PICK + GUARD % "table.purge = go;"),
        ("t.py", TABLE % "TABLE['purge'] = go"),
        ("t.py", TABLE % "load_plugins(TABLE)"),
        ("t.py", TAKE + PYTHON % "mode = 'usage'"),
        ("t.js", PICK + "if (cmd === 'purge') process.exit(go());" + THROWS),
        ("t.js", PICK + "if (table[cmd]) process.exit(go());" + THROWS),
        ("t.js", PICK + "if (other) {" + THROWS + "}"),
        ("t.js", "const [file, cmd] = process.argv.slice(2);" + THROWS),
        ("t.js", "const a = process.argv.slice(2); a.shift(); const cmd = a[0];" + THROWS),
    ],
)
def test_dispatch_that_may_take_more(program, name, source):
    assert program(name, source).check("purge") == []
