import pytest


def test_hand_parsed(program):
    source = """
        // Takes "--gone".
        const USAGE = `t --gone ${1 / 2} it's`;
        function git(args: string[]) { return spawnSync("git", args); }
        function parse(args: string[]): { out: string } {
          const rest: string[] = [];
          for (const arg of args) {
            if (arg === "--out" || /^--(fast|slow)$/.test(arg)) continue;
            switch (arg) { case '-q': break; default: rest.push(arg); }
          }
          return { out: rest[0] };
        }
        const flag = (name) => process.argv.includes(`--${name}`);
        parse(process.argv.slice(2)), flag("dry"), execFile("ls", ["--all"]);
    """
    tool = program("t.ts", source)
    assert tool.flags == ["--dry", "--fast", "--out", "--slow", "-q"]
    assert tool.check("a --out x --gone --all") == ["unknown-flag --gone?", "unknown-flag --all?"]


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ("for (let i = 2; i < n; i++) o[process.argv[i].slice(2)] = 1; o.out;", "--out"),
        ('const key = s => s.replace(/^--/, ""); for (a of process.argv) o[key(a)] = o.x;', "--x"),
        ('function runIf(flag) { process.argv.includes(flag); } runIf("--links");', "--links"),
        ('process.argv.includes("--headless=false");', "--headless=false"),
        ('process.argv.some((a) => a.startsWith("--verb"));', "--verbose"),
        ('const has = (c) => process.argv.includes("-" + c); has("v");', "-v"),
        ('import { DRY } from "./names.js"; process.argv.includes(DRY);', "--dry"),
    ],
)
def test_flags_that_no_literal_spells_out(program, source, line):
    assert program("t.js", source, {"names.js": 'export const DRY = "--dry";'}).check(line) == []


def test_helper_with_a_bare_parameter(program):
    source = 'const has = name => process.argv.includes("--" + name); has("fast");'
    assert program("t.js", source).check("--fast --gone") == ["unknown-flag --gone?"]


@pytest.mark.parametrize(
    ("code", "reason", "at"),
    [
        (
            'const has = (n) => process.argv.includes("--" + n); has(other);',
            "computes the names of its flags",
            "has",
        ),
        (
            "for (const n of names) process.argv.includes(`--${n}`);",
            "computes the names of its flags",
            "`",
        ),
        ('process.argv.includes("-" + letter);', "computes the names of its flags", '"'),
    ],
)
def test_computed_names(gap_of, code, reason, at):
    assert gap_of(code) == (reason, at)


def test_keys_made_from_any_flag(program):
    source = """
        function parse(argv) {
          const args = {};
          for (const a of argv) if (a.startsWith("--")) args[a.slice(2)] = true;
          return args;
        }
        const args = parse(process.argv.slice(2));
        console.log(args.dryRun, args["max-rows"]);
    """
    assert program("t.js", source).check("--dry-run --max-rows --gone") == ["unknown-flag --gone?"]
    assert program("t.js", source + "send(JSON.stringify(args))").check("--gone") == []


@pytest.mark.parametrize(
    ("code", "reason", "at"),
    [
        (
            "const o = {}; o[process.argv[2].slice(2)] = 1; send({ body: o });",
            "takes any flag and passes all of them on",
            "o",
        ),
        ("use(process.argv[2].slice(2));", "computes the names of its flags", "process"),
    ],
)
def test_reason_for_an_incomplete_list(gap_of, code, reason, at):
    assert gap_of(code) == (reason, at)


def test_slug_is_not_a_key(program):
    source = 'const slug = process.argv[2].replace(/^-+|-+$/g, ""); process.argv.includes("--a");'
    assert program("t.js", source).check("--a --slug") == ["unknown-flag --slug?"]
