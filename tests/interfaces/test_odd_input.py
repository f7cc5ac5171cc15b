import random
import re
from pathlib import Path

import pytest

from skillsmith.interfaces.read import MAX_CHARACTERS

SAMPLES = {
    "t.py": "import argparse\np = argparse.ArgumentParser()\n"
    "p.add_argument('--out')\np.parse_args()\n",
    "t.js": "const a = process.argv.slice(2);\nif (a.includes('--out')) go();\n",
    "t.sh": 'for a in "$@"; do\n  case $a in\n    --out) ;;\n  esac\ndone\n',
    "t.txt": "Usage: t [OPTIONS]\n\nOptions:\n  --out TEXT  Where.\n",
}


@pytest.mark.parametrize("name", SAMPLES)
def test_bom_and_crlf_change_nothing(program, name):
    clean = program(name, SAMPLES[name])
    assert clean.flags == ["--out"]
    assert (
        program(name, "\ufeff" + SAMPLES[name].replace("\n", "\r\n")).interface == clean.interface
    )


def test_columns_count_characters(program):
    source = SAMPLES["t.py"].replace("p.add_", "名 = p.add_")
    assert program("t.py", source).option("--out").place.column == len("名 = p.add_argument(") + 1


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("t.py", "def ("),
        ("t.rb", "puts 1"),
        ("t.txt", "Hello"),
        ("t.sh", "#" * (MAX_CHARACTERS + 1)),
    ],
    ids=["syntax error", "other language", "prose", "too long"],
)
def test_unreadable_files(program, name, text):
    assert getattr(program(name, text).interface, "root", None) is None


def test_endless_programs_are_given_up(program):
    calls = "".join(f"def f{n}(p):\n    f{n + 1}(p); f{n + 1}(p); f{n + 1}(p)\n" for n in range(18))
    source = f"import argparse\n{calls}p = argparse.ArgumentParser()\nf0(p)\np.parse_args()"
    assert program("t.py", source).check("--gone") == []


@pytest.mark.parametrize(
    ("tests", "names"),
    [
        ("python/test_*.py", ["t.py"]),
        ("javascript/test_*.py", ["t.ts"]),
        ("shell/test_reader.py", ["t.sh"]),
        ("test_powershell.py", ["t.ps1"]),
        ("help_text/test_*.py", ["t.txt", "t.json"]),
    ],
)
def test_damaged_programs_never_raise(program, tests, names):
    rng = random.Random(tests)
    text = "".join(path.read_text("utf-8") for path in sorted(Path(__file__).parent.glob(tests)))
    sources = re.findall(r'= """(.*?)"""', text, re.DOTALL)
    read = 0
    for _ in range(400):
        pieces = re.findall(r"\w+|\s+|.", rng.choice(sources))
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(pieces))
            pieces[at : at + rng.choice([1, 1, 5, 1000])] = [rng.choice(["", *pieces])]
        tool = program(rng.choice(names), "".join(pieces))
        if tool.interface is not None:
            tool.match("serve -k --out=1 x", complete=True)
            read += 1
    assert read > 20
