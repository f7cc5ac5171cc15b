import pytest

YARGS = """
    import yargs from "yargs";
    import { hideBin } from "yargs/helpers";
    const argv = yargs(hideBin(process.argv))
      .command("serve [port]", "Serve", (y) => y.option("kind", { choices: ["a", "b"] }))
      .command({ command: "stop", builder: { force: { type: "boolean" } }, handler() {} })
      .option("dry-run", { type: "boolean", alias: "n" }).alias("h", "help")%s.parse();
    console.log(argv.extra);
"""


def test_yargs(program):
    strict, lenient = program("t.js", YARGS % ".strict()"), program("t.js", YARGS % "")
    assert strict.check("serve --dryRun --no-dry-run -n --port 1 --kind a -h") == []
    assert strict.check("serve --kind c --force") == ["invalid-choice c", "misplaced-flag --force"]
    assert strict.check("go") == ["unknown-subcommand go"]
    assert lenient.check("stop --extra --gone") == ["unknown-flag --gone?"]


@pytest.mark.parametrize(
    ("more", "line"),
    [
        ('.option("db", { type: "string" })', "--n --no-db --db.host x"),
        ('.command("free", "", (y) => y.strict(false))', "free --any"),
        ('.option("k", { demandOption: true }).middleware(fill, true)', "stop"),
        ('.option("sure", { demandOption: true })', "stop --no-sure"),
        ('.option("v", { demandOption: true, type: "count" })', "stop"),
        ('.option("top", { demandOption: true, global: false })', "stop"),
        ("", "help stop"),
    ],
)
def test_what_strict_yargs_lets_pass(program, more, line):
    assert program("t.js", YARGS % f"{more}.strict()").check(line, complete=True) == []


def test_yargs_default_command_takes_any_word(program):
    source = YARGS.replace('.command("serve', '.command("$0 <file>", "").command("serve')
    assert program("t.js", source % ".strict()").check("notes") == []


@pytest.mark.parametrize(
    ("code", "reason", "at"),
    [
        ("yargs().options(table).parse();", "computes the names of its flags", "table"),
        ("yargs().command(other).parse();", "computes the names of its subcommands", "other"),
        ('yargs().command(["a", "$0"]).parse();', "has a default subcommand", "["),
        ("yargs().strict(false).parse();", "accepts unknown flags", "false"),
        (
            'yargs().commandDir("a").parse();',
            "may accept more through `.commandDir()`",
            "commandDir",
        ),
    ],
)
def test_reason_for_an_incomplete_list(gap_of, code, reason, at):
    assert gap_of('import yargs from "yargs";' + code) == (reason, at)


def test_parameter_that_is_also_called_yargs(program):
    source = """
        import yargs from "yargs";
        const build = (yargs) => yargs.option("k", { type: "string", demandOption: true });
        yargs().command("a", "", build).command("b").strict().parse();
    """
    assert program("t.js", source).check("b", complete=True) == []
    assert program("t.js", source).check("a", complete=True) == ["missing-option -k"]
