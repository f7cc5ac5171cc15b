import pytest


@pytest.mark.parametrize(
    "source",
    [
        'const a = require("minimist")(process.argv.slice(2)); go(a.x);',
        'const a = require("other")(process.argv.slice(2)); go(a.x);',
        "const a = parse<Options>(process.argv.slice(2));",
        "console.log(Deno.args)",
        'import { argv } from "node:process"; console.log(argv)',
        "for (const a of process.argv) console.log(a);",
        "process.argv.forEach((a) => spawn('ls', [a]));",
        "const n: number = 1; const a = process.argv; spawn('ls', a);",
    ],
)
def test_scripts_that_use_every_argument(program, source):
    assert program("t.ts", source).check("--x") == []


@pytest.mark.parametrize(
    "head",
    [
        "function parse(argv: string[]): Record<string, string>",
        "function parse(argv: readonly string[]): { a: 1 } | { b: Map<A, B> }",
        "function parse<T extends object>(argv: Array<string>): T",
        "const parse = async (argv: string[]): Promise<Record<string, 1>> =>",
        "const parse: Parser<A, B> = (argv) =>",
    ],
)
def test_type_annotations(program, head):
    body = '{ if (argv.includes("--limit")) go(); %s }\nparse(process.argv.slice(2));'
    assert program("t.ts", head + body % "").check("--limit --x") == ["unknown-flag --x?"]
    assert program("t.ts", head + body % "spawn('ls', argv);").check("--x") == []


@pytest.mark.parametrize(
    ("code", "reason", "at"),
    [
        ('spawn("x", process.argv);', "passes its arguments to another program", "spawn"),
        (
            "for (const a of process.argv) exec(`ls ${a}`);",
            "passes its arguments to another program",
            "exec",
        ),
        ("handle(process.argv);", "passes its arguments to `handle`", "handle"),
        ("table[0](process.argv);", "passes its arguments to other code", "table"),
        ("console.log(process.argv);", "prints all of its arguments", "console"),
    ],
)
def test_reason_for_an_incomplete_list(gap_of, code, reason, at):
    assert gap_of(code) == (reason, at)


@pytest.mark.parametrize(
    "code",
    [
        'class A { go() { spawn("x", this.all); } constructor() { this.all = process.argv; } }',
        'function go(all = process.argv) { spawn("x", all); } go();',
        'const { argv: all } = require("process"); spawn("x", all);',
        'const all = (() => process.argv)(); spawn("x", (all as string[])!);',
        'if (a) { var all = process.argv; } spawn("x", all);',
        "await $`x ${process.argv.slice(2)}`;",
    ],
)
def test_arguments_are_followed_to_another_program(program, code):
    assert program("t.ts", code).interface.gap.reason == "passes its arguments to another program"


def test_inner_variable_of_the_same_name_is_another_one(program):
    source = 'const a = process.argv; a.includes("--a"); { const a = []; spawn("x", a); }'
    assert program("t.js", source).check("--a --b") == ["unknown-flag --b?"]


def test_too_many_uses(gap_of):
    reason, _ = gap_of("const a = process.argv;" + "a[2];" * 4000)
    assert reason == "uses its arguments in too many places to follow"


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
