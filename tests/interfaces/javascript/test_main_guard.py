import pytest


@pytest.mark.parametrize(
    ("ending", "problems"),
    [
        ("if (import.meta.main) { main(); }", ["unknown-flag --x?"]),
        ("const run = require.main === module; if (run) { main(); }", ["unknown-flag --x?"]),
        ("main();", []),
        ("export function go() { main(); }", []),
        ("module.exports = { main }; if (import.meta.main) { main(); }", []),
    ],
)
def test_imported_file_that_is_also_a_program(program, ending, problems):
    source = 'import { go } from "./b.js"; if (process.argv.includes("--a")) go();'
    other = "function main() { use(process.argv.slice(2)); }\n" + ending
    assert program("t.ts", source, {"b.ts": other}).check("--x") == problems
