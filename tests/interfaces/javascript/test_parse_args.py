import pytest


def test_parse_args(program):
    source = """
        import { parseArgs } from "node:util";
        const options = {
          width: { type: "string", short: "w", default: "640" }, "dry-run": { type: "boolean" },
        } as const;
        const { values } = parseArgs({ args: process.argv.slice(2), options });
    """
    tool = program("t.ts", source)
    assert tool.check("-w 1 --dry-run --wid 2") == ["unknown-flag --wid"]
    assert tool.option("--width").default == "640"


@pytest.mark.parametrize(
    ("code", "problems"),
    [
        ("parseArgs({ options });", ["unknown-flag --gone"]),
        ("try { parseArgs({ options }); } catch { usage(); }", ["unknown-flag --gone"]),
        ("try { parseArgs({ options }); } catch (e) { fallBack(); }", []),
        ("function add(o) { o.gone = {}; } add(options); parseArgs({ options });", []),
        ("const same = options; same.gone = {}; parseArgs({ options });", []),
        ("function go(options) { parseArgs({ options }); }", []),
    ],
)
def test_parse_args_and_the_code_around_it(program, code, problems):
    head = 'import { parseArgs } from "util"; const options = Object.freeze({ v: {} });'
    assert program("t.js", head + code).check("-v --gone") == problems


@pytest.mark.parametrize(
    ("code", "reason", "at"),
    [
        ("p({ options });", "computes the names of its flags", "p"),
        ("p({ strict: false });", "accepts unknown flags", "p"),
        ("try { p({}); } catch {}", "catches the parser's error and continues", "p"),
    ],
)
def test_reason_for_an_incomplete_list(gap_of, code, reason, at):
    assert gap_of('import { parseArgs as p } from "util";' + code) == (reason, at)


def test_too_many_parsers(gap_of):
    source = 'import { parseArgs } from "util";' + "parseArgs({});" * 100
    assert gap_of(source) == ("has several parsers", "parseArgs")
