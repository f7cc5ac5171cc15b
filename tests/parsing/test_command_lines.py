import random
import shlex

import pytest

from skillsmith.parsing.command_lines.lexer import split_commands
from skillsmith.parsing.command_lines.runners import program_of


def words(text):
    return [[word.text for word in command] for command in split_commands(text)]


def test_quoting_agrees_with_shlex():
    rng = random.Random(0)
    pieces = [
        "a",
        "--flag",
        "=",
        " ",
        "'",
        '"',
        "#",
        "|",
        ";",
        "&",
        "中",
        "(",
        "*",
        ">",
        "\\",
        "\n",
    ]
    for _ in range(2000):
        argv = ["run", *("".join(rng.choices(pieces, k=rng.randint(1, 4))) for _ in range(3))]
        assert words(rng.choice([" ", "  \\\n  "]).join(map(shlex.quote, argv))) == [argv]


def test_any_text_is_lexed_with_offsets_in_order():
    rng = random.Random(0)
    pieces = [*"'\"`$()<>[]{}|&;#\\\n ", "$(", "<<EOF", "EOF", "a", "--b", "..."]
    for _ in range(5000):
        text = "".join(rng.choices(pieces, k=rng.randint(0, 16)))
        for command in split_commands(text):
            offsets = [offset for word in command for offset in (word.start, word.end)]
            assert offsets == sorted(offsets), text
            assert offsets[-1] <= len(text), text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("$ a -x | b -y && c; d # e", [["a", "-x"], ["b", "-y"], ["c"], ["d"]]),
        ("a <in file> > out.txt 2>&1 -x", [["a", "<in file>", "-x"]]),
        ("a < in.txt -x", [["a", "-x"]]),
        ('a "$(b --c)" -x', [["a", "$(b --c)", "-x"], ["b", "--c"]]),
        ("a <<'EOF'\nb --c\nEOF\nd", [["a"], ["d"]]),
        ("a [--b B | -c] --d {x,y}", [["a", "--b", "B", "-c", "--d", "{x,y}"]]),
        ("a `\n  -B", [["a", "-B"]]),
        ("a --b \\  # why\n  --c", [["a", "--b", "--c"]]),
        ("PS C:\\> a scripts\\b.py", [["a", "scripts\\b.py"]]),
    ],
)
def test_documented_shell(text, expected):
    assert words(text) == expected


@pytest.mark.parametrize(
    ("text", "program"),
    [
        ("A=1 sudo python3 -u x.py -v", "x.py"),
        ("uv run --no-project --with rich python x.py", "x.py"),
        ("npx -y tsx x.ts", "x.ts"),
        ("${BUN_X} x.ts", "x.ts"),
        ("timeout 5 bash x.sh", "x.sh"),
        ("pwsh -NoProfile -File x.ps1", "x.ps1"),
        ("python -m scripts.x", "scripts.x"),
        ("uv run ruff check x.py", "ruff"),
        ("python -m pytest x.py", "pytest"),
        ("bash -n x.sh", None),
        ("node --check x.js", None),
    ],
)
def test_program_behind_its_runners(text, program):
    found = program_of(split_commands(text)[0])
    assert (found and found.word.text) == program
