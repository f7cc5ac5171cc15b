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


KILN = """
    import argparse
    p = argparse.ArgumentParser()
    p.add_argument("--cone")
    p.add_argument("--hold")
    p.add_argument("--ramp_pace", choices=["SLOW", "QUICK"])
    p.add_argument("-s", choices=["STEP_1", "STEP_2"], metavar="PHASE")
    p.add_argument("--step", choices=["STEP_1", "STEP_2"])
    p.add_argument("--air", choices=["OPEN", "SHUT"])
    p.add_argument("--log", choices=["json"])
    p.parse_args()
"""


@pytest.mark.parametrize(
    "line",
    [
        pytest.param("--cone 6 --ramp_pace PACE", id="a word of the flag"),
        pytest.param("--ramp_pace=YOUR_PACE", id="a word of the flag, after ="),
        pytest.param("-s PHASE", id="the metavar"),
        pytest.param("--ramp_pace SPEED --cone CONE", id="a later value names its flag"),
        pytest.param("--cone CONE_FILE --hold N --ramp_pace SPEED", id="stock placeholders"),
        pytest.param("--cone NUMBER --hold MINUTES --ramp_pace SPEED", id="all in capitals"),
    ],
)
def test_capital_placeholder_among_capital_choices(program, line):
    assert program("t.py", KILN).check(line) == []


@pytest.mark.parametrize(
    ("line", "word"),
    [
        pytest.param("--ramp_pace MEDIUM", "MEDIUM", id="alone"),
        pytest.param("--cone 6 --hold 10 --ramp_pace MEDIUM", "MEDIUM", id="real values"),
        pytest.param("--cone CONE --hold 10 --ramp_pace MEDIUM", "MEDIUM", id="one real value"),
        pytest.param("--air OPEN --step STEP_1 --ramp_pace MEDIUM", "MEDIUM", id="real choices"),
        pytest.param("--cone USD --hold EUR --ramp_pace MEDIUM", "MEDIUM", id="short codes"),
        pytest.param("--cone <cone> --ramp_pace MEDIUM", "MEDIUM", id="marked placeholders"),
        pytest.param("--step STEP_9", "STEP_9", id="the choices share the flag's word"),
        pytest.param("--cone CONE --log JSON", "JSON", id="a choice in the wrong case"),
    ],
)
def test_capital_value_that_is_no_placeholder(program, line, word):
    assert program("t.py", KILN).check(line) == [f"invalid-choice {word}"]
