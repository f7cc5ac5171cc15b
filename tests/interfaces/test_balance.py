import pytest

from skillsmith.interfaces.balance import unbalanced_javascript, unbalanced_shell


@pytest.mark.parametrize(
    "line",
    [
        "x=$(case $1 in a) echo b;; esac)",
        'echo "$(case $1 in (a) echo ")";; b|c) (d);; esac)" $(echo case)',
        "cat <(case a in a) b;; esac)",
        "x=$(cat <<E\nit's )\nE\n)",
        "cat <<E\n  E\nfi\nE",
        'echo ${a:-{} "${a%%{*}"',
        'echo "`echo "it\'s"`"',
        "a[1<<2]=3",
        "select a do b; done",
        "coproc X { a; }",
        "time -p { a; }",
        "for ((i = 0; i < 3; i++)) { a; }",
        "for((;;))do a; done",
        "while ((i < 3)) do a; done",
        "while [[ a ]] do b; done",
        "{ [[ a ]]>f; (( b )) }",
        'while a; do b; done<"$x"',
        "case a in (esac) b >| fi;; esac>f",
        "[[ a =~ (b|#)|( #) ]] && { c; }",
        "echo $((a << b)) $[1 << n ]\n(( x = 1 << n ))",
        "echo ${a:-$(echo })} ${a:-`echo }`} ${a//<<b/c}",
        "a=(#it's\n $'\\'' b)",
        "echo \"$$(\" $$'a\\'",
        "cat <<E\n\tE\nE \nE)\na\\\nE\nfi\nE",
        "cat <<-'[>]'\nfi\\\n\t[>]",
        "x=$(cat <<E\nit's\nE)",
        "if\\\n a; then b; fi\\\n | c",
        "a || exit 1\na || { exit 1; }",
    ],
)
def test_valid_shell(line):
    assert unbalanced_shell(f"if a; then\n{line}\nfi\n") is None
    assert unbalanced_shell(f"if a; then\n{line}\n") == 0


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
def test_what_follows_the_end_of_a_shell_script(line, is_read_on):
    assert unbalanced_shell(f"{line}\nif x:\n") == (len(line) + 1 if is_read_on else None)


@pytest.mark.parametrize("opener", ['"$(', "$(", '"${', "<("])
def test_endless_nesting(program, opener):
    assert unbalanced_shell(opener * 10_000) is None
    tool = program("t.sh", opener * 10_000)
    assert tool.interface is None or not tool.flags


@pytest.mark.parametrize(
    "line",
    [
        "if (s) /[({]/.test(s);",
        "for await (a of b) /[(]/.test(a);",
        "f(i++ / 2); f(n! / 2); f(a.of / 2); f((4) / 2);",
        "if (!/[(]/.test(s)) throw /[(]/;",
        "a = b < /[(]/.source.length; delete /[(]/.x;",
        "a = {} / (2); b = (1 / 2);",
        "if (a) {}\n/[(]/.test(a);",
        "f(of / 2)\nf(this.#in / 2, 1 / 2)",
    ],
)
def test_valid_javascript(line):
    assert unbalanced_javascript(f"{{\n{line}\n}}") is None
    assert unbalanced_javascript(f"{{\n{line}\n") == 0
