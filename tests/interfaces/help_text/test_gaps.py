import pytest

HELP = "Usage: t [OPTIONS]\n\nOptions:\n  --out TEXT  Where.\n"
GROUP = HELP.replace("[OPTIONS]", "[OPTIONS] COMMAND") + "\nCommands:\n  run  Run it.\n"
RUN = HELP.replace("t [", "t run [")


@pytest.mark.parametrize(
    ("text", "gap"),
    [
        (HELP, None),
        (GROUP + RUN, None),
        ("Usage: t [--out FILE]", "has help that lists no options (t.txt:1)"),
        (GROUP, "has no saved help for its subcommand run (t.txt:7)"),
        (HELP + RUN, "has help that does not list the subcommand run (t.txt:5)"),
        (
            HELP.replace("[OPTIONS]", "COMMAND"),
            "has help that may not list every subcommand (t.txt:1)",
        ),
        (HELP + "\nSee --help-all.", 'has help that shows only a part ("--help-all") (t.txt:6)'),
        (HELP * 1001, "has too many help screens (t.txt:4001)"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_gap(program, text, gap):
    assert program("t.txt", text).gap == gap
