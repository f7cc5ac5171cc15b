import pytest

from skillsmith.surfaces.balance import unbalanced_javascript, unbalanced_shell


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
    ],
)
def test_valid_shell(line):
    assert unbalanced_shell(f"if a; then\n{line}\nfi\n") is None
    assert unbalanced_shell(f"if a; then\n{line}\n") == 0


@pytest.mark.parametrize("opener", ['"$(', "$(", '"${', "<("])
def test_endless_nesting(program, opener):
    assert unbalanced_shell(opener * 10_000) is None
    tool = program("t.sh", opener * 10_000)
    assert tool.surface is None or not tool.flags


@pytest.mark.parametrize(
    "line",
    [
        "if (s) /[({]/.test(s);",
        "for await (a of b) /[(]/.test(a);",
        "f(i++ / 2); f(n! / 2); f(a.of / 2); f((4) / 2);",
        "if (!/[(]/.test(s)) throw /[(]/;",
    ],
)
def test_valid_javascript(line):
    assert unbalanced_javascript(f"{{\n{line}\n}}") is None
    assert unbalanced_javascript(f"{{\n{line}\n") == 0
