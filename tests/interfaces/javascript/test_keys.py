import pytest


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
