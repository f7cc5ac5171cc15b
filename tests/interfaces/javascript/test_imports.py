import pytest

from skillsmith.interfaces.javascript.imports import imports_of


@pytest.mark.parametrize(
    "code",
    [
        'import "m";',
        'import a, { type B } from "m";',
        'import type from "m";',
        'import a = require("m");',
        'export * as a from "m";',
        'export {\n  a,\n} from "m";',
        'const { a } = require("m"), b = 1;',
        'const a = require("m").a;',
        "require(`m`).config();",
    ],
)
def test_needed_import(code):
    text = f"// 説明\n{code}"
    (found,) = imports_of("t.ts", text)
    assert found.module == "m"
    assert text[found.offset - 1 : found.offset + 2] in ('"m"', "`m`")


@pytest.mark.parametrize(
    "code",
    [
        'import type { A } from "m";',
        'import type A = require("m");',
        'export type { A } from "m";',
        'export type * from "m";',
        'await import("m");',
        "require(name);",
        'try {\nrequire("m");\n} catch {}',
        'function f() {\nrequire("m");\n}',
        'const a = b && require("m");',
        '/*\nimport "m";\n*/',
        'const a = `\nimport "m";\n`;',
    ],
)
def test_import_that_is_optional_or_not_code(code):
    assert imports_of("t.ts", code) == []
