import pytest

PICK = "const [cmd] = process.argv.slice(2)\n"


@pytest.mark.parametrize(
    "code",
    [
        'if (cmd === "a") a()\nelse if (cmd === "b") b()\nelse throw new Error("no")',
        'const table = { a, b }\nif (!table[cmd]) fail("no")',
        'if (!["a", "b"].includes(cmd)) process.exit(1)',
    ],
)
def test_dispatch_without_braces_or_semicolons(program, code):
    assert [verb.name for verb in program("t.js", PICK + code).interface.root.verbs] == ["a", "b"]


def test_chain_that_compares_something_else_too(program):
    code = 'if (cmd === "a") a(); else if (mode === "b") b(); else process.exit(1);'
    assert program("t.js", PICK + code).interface.root.verbs == ()
