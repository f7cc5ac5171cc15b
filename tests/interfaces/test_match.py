import pytest

TOOL = """
    import argparse
    p = argparse.ArgumentParser()
    p.add_argument("-v", "--verbose", action="store_true")
    p.add_argument("--config")
    sub = p.add_subparsers()
    stats = sub.add_parser("stats", aliases=["st"])
    stats.add_argument("path")
    stats.add_argument("--format", choices=["json", "text"])
    stats.add_argument("--out", required=True)
    head = sub.add_parser("head")
    head.add_argument("-n", "--rows", type=int, choices=range(1, 6))
    run = sub.add_parser("run")
    run.add_argument("--port")
    run.add_argument("rest", nargs=argparse.REMAINDER)
    p.parse_args()
"""


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("-v --conf c st a --form=json", []),
        ("stats a --one 1 --two=<x>", ["unknown-flag --one", "unknown-flag --two"]),
        ("stats a --output x", ["unknown-flag --output"]),
        ("--gone x stats a", ["unknown-flag --gone"]),
        ("head --format json", ["misplaced-flag --format"]),
        ("--rows 3 head", ["misplaced-flag --rows"]),
        ("head --verbose", ["misplaced-flag --verbose"]),
        ("tail --rows 3 --gone", ["unknown-subcommand tail"]),
        ("stats a --format xml", ["invalid-choice xml"]),
        ("head -n9", ["invalid-choice 9"]),
        ("head -n 03", []),
        ("stats a --format FORMAT", []),
        ("stats a --format json|text", []),
        ("stats a --format json/text", []),
        ("stats a --format <kind>", []),
        ("COMMAND --rows 1", []),
        ("<command> --format json", []),
        ("[options] head --format json", ["misplaced-flag --format?"]),
        ("head [options] [--gone]", ["unknown-flag --gone"]),
        ("stats a --<flag> --a|--b", []),
        ("stats a -- --gone", []),
        ("stats a --gone --help", ["unknown-flag --gone?"]),
        ("--rows stats a --help", ["misplaced-flag --rows?"]),
        ("tail --help", ["unknown-subcommand tail"]),
        ("run --port 1 npm start --watch", []),
        ("run --host h npm", ["unknown-flag --host"]),
    ],
)
def test_line(program, line, expected):
    assert program("t.py", TOOL).check(line) == expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("stats <file>", ["missing-option --out"]),
        ("stats a [--out] x", []),
        ("stats a ...", []),
        ("stats a $FLAGS", []),
        ("stats --help", []),
        ("stats a --dest x", ["unknown-flag --dest"]),
    ],
)
def test_required_options_of_a_whole_example(program, line, expected):
    assert program("t.py", TOOL).check(line, complete=True) == expected


def test_problems_carry_their_place_and_the_alternatives(program):
    found = program("t.py", TOOL).match("-v st a --format=xml --rows 1")
    choice, misplaced = found.mismatches
    assert (found.path, found.command.name) == (("stats",), "stats")
    assert [option.name for option in found.options] == ["--verbose", "--format"]
    assert (choice.index, choice.offset, choice.path) == (3, 9, ("stats",))
    assert [one.name for one in choice.candidates] == ["json", "text"]
    assert [(one.name, one.place.line) for one in misplaced.candidates] == [("head", 12)]


def test_upper_case_spelling_of_a_choice_is_no_placeholder(program):
    source = (
        "import argparse\np = argparse.ArgumentParser()\np.add_argument('--as', "
        "choices=['json'])\np.parse_args()\n"
    )
    ours = program("tool.py", source)
    assert [problem.word for problem in ours.match(["--as", "JSON"]).mismatches] == ["JSON"]
    assert ours.match(["--as", "FORMAT"]).mismatches == ()


def test_upper_case_is_a_choice_when_the_real_ones_are(program):
    source = """
        import argparse
        p = argparse.ArgumentParser()
        p.add_argument("method", choices=["GET", "POST"])
        p.parse_args()
    """
    assert program("t.py", source).check("PUT") == ["invalid-choice PUT"]
