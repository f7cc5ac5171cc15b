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
