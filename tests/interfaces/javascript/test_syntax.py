import pytest

from skillsmith.interfaces.javascript.syntax import syntax_error


@pytest.mark.parametrize(
    ("text", "offset", "description"),
    [
        ("const limit = = 3;\nconsole.log(limit);", 12, "unexpected `=`"),
        ("if (a) {\n  b();\n", 15, "`}` is missing"),
        ("名('漢字';", 6, "`)` is missing"),
        ("a();\n}\n", 5, "unexpected `}`"),
        ("const a = {\n  b: [1,\n", 17, "`[` is never closed"),
    ],
)
def test_error(text, offset, description):
    assert syntax_error("t.mjs", text) == (offset, description)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("t.js", "if (s) /[({]/.test(s); f(i++ / 2); a = {} / (2);"),
        ("t.js", r"String.raw`C:\users`; '\\u'; '\u00e9';"),
        ("t.js", 'export * from "a" with { type: "json" };'),
        ("t.js", 'import defer * as a from "a";'),
        ("t.js", "class A { accessor b = 1; }"),
        ("t.js", "// @flow\nlet a: number;"),
        ("t.js", "const port = {{ port }};"),
        ("t.jsx", '<a class="b" href="?a&b=1">Q&A</a>;'),
        ("t.jsx", "#target illustrator"),
        ("t.ts", 'export type * from "a";'),
        ("t.ts", 'await f<typeof import("a")>(); type A = keyof import("a").B;'),
        ("t.ts", "interface A<in out T> {}"),
        ("t.ts", "interface A {\n  abstract: string\n  in_stock: boolean\n}"),
        ("t.ts", "for (await using a of b) {}"),
        ("t.ts", "if (i < unique.length) f(using);"),
        ("t.ts", "sql<Row[]>`select 1`;"),
        ("t.ts", "db.query<\n  { a: 1 }\n>`select 1`;"),
        ("t.ts", "type A = ({ a }) => void;"),
    ],
)
def test_valid_code(name, text):
    assert syntax_error(name, text) is None


def test_error_after_a_construct_that_the_grammar_lacks():
    text = 'f<typeof import("名")>(); g(;'
    assert syntax_error("t.ts", text) == (len(text) - 1, "`)` is missing")


def test_deep_nesting():
    assert syntax_error("t.js", "(" * 50_000 + "a" + ")" * 50_000) is None
    assert syntax_error("t.js", "[" * 50_000) == (49_999, "`[` is never closed")
