import pytest

from skillsmith.interfaces.shell.syntax import syntax_error

VALID = [
    "x=$(case $1 in a) echo b;; esac)",
    'echo "$(case $1 in (a) echo ")";; b|c) (d);; esac)" $(echo case)',
    "cat <(case a in a) b;; esac)",
    "x=$(cat <<E\nit's )\nE\n)",
    'echo "`echo "it\'s"`"',
    "a[1<<2]=3",
    "select a do b; done",
    "coproc X { a; }",
    "time -p { a; }",
    "for ((i = 0; i < 3; i++)) { a; }",
    "for((;;))do a; done",
    "while ((i < 3)) do a; done",
    "while [[ a ]] do b; done",
    'while a; do b; done<"$x"',
    "[[ a =~ (b|#)|( #) ]] && { c; }",
    "echo $((a << b)) $[1 << n ]\n(( x = 1 << n ))",
    "a=(#it's\n $'\\'' b)",
    "echo \"$$(\" $$'a\\'",
    "cat <<-'[>]'\nfi\\\n\t[>]",
    "x=$(cat <<E\nit's\nE)",
    "if\\\n a; then b; fi\\\n | c",
    "a || exit 1\na || { exit 1; }",
]
# The grammar misreads these, so that no fault can be proven in a script that has one.
MISREAD = [
    "cat <<E\n  E\nfi\nE",
    'echo ${a:-{} "${a%%{*}"',
    "{ [[ a ]]>f; (( b )) }",
    "case a in (esac) b >| fi;; esac>f",
    "echo ${a:-$(echo })} ${a:-`echo }`} ${a//<<b/c}",
    "cat <<E\n\tE\nE \nE)\na\\\nE\nfi\nE",
    "get a&filters[b][$c]=d",
]


@pytest.mark.parametrize("line", VALID + MISREAD)
def test_valid_bash(line):
    assert syntax_error("t.sh", f"if a; then\n{line}\nfi\n") is None


@pytest.mark.parametrize("line", VALID)
def test_open_block_around_odd_bash(line):
    assert syntax_error("t.sh", f"if a; then\n{line}\n") == (0, "`fi` is missing")


@pytest.mark.parametrize(
    ("text", "cause", "description"),
    [
        ("echo 开始\nif a; then\n  b\n", "if", "`fi` is missing"),
        ("f() {\n  if a; then\n    b\n}\nf\n", "if", "`fi` is missing"),
        ("while a; do\n  b\n", "do", "`done` is missing"),
        ("case $1 in\n  a) b ;;\necho c\n", "case", "`esac` is missing"),
        ("f() {\n  exit 1\n\nf\n", "{", "`}` is missing"),
        ("a\nfi\n", "fi", "`fi` has no matching `if`"),
        ("a\n}\n", "}", "`}` has no matching `{`"),
        ('echo "a"\necho "c\necho "d"\n', '"c', 'a `"` is missing'),
        ("echo 'a\n", "'", "a `'` is missing"),
        ("a=$(b\nc\n", "(", "`)` is missing"),
        (
            "a 'it\\'s'\nb '(c)'\nd 'it\\'s (e)'\n",
            "\\'",
            "a backslash does not escape `'` within single quotes",
        ),
    ],
)
def test_broken_bash(text, cause, description):
    assert syntax_error("t.sh", text) == (text.index(cause), description)


@pytest.mark.parametrize(
    ("line", "is_read_on"),
    [
        ("exit 0", False),
        ('exec tclsh "$0" "$@"', False),
        ("'''exec' python3 \"$0\"\n' '''", False),
        ("exec 2>log", True),
        ("a || exit", True),
        ("a || { exit; }", True),
        ("f() { exit; }", True),
    ],
)
def test_what_follows_the_end_of_a_script(line, is_read_on):
    error = syntax_error("t.sh", f"{line}\nif x; then y\n")
    assert error == ((len(line) + 1, "`fi` is missing") if is_read_on else None)


@pytest.mark.parametrize(
    ("path", "shebang", "is_checked"),
    [
        ("t", "#!/bin/sh", True),
        ("t.bash", "", True),
        ("t.sh", "#!/bin/zsh", False),
        ("t.zsh", "", False),
    ],
)
def test_other_shells_are_not_checked(path, shebang, is_checked):
    assert (syntax_error(path, f"{shebang}\nif a; then b\n") is not None) == is_checked


@pytest.mark.parametrize("opener", ['"$(', "$(", '"${', "<("])
def test_endless_nesting(program, opener):
    assert syntax_error("t.sh", opener * 10_000) is None
    assert program("t.sh", opener * 10_000).flags == []


def test_search_for_a_repair_is_bounded_by_the_size_of_the_script():
    broken = "".join(f'echo "{number}" # it\'s\n' for number in range(19)) + "a=$(b\n"
    assert syntax_error("t.sh", broken) == (broken.index("("), "`)` is missing")
    assert syntax_error("t.sh", "#" * 190_000 + "\n" + broken) is None
