"""A rewrite changes what it was asked to, in a side file of any shape."""

import codecs
import random
import re

import pytest

from skillsmith.core.errors import SourceError
from skillsmith.i18n.rewrite import changed_side_file, layout_of, save
from skillsmith.i18n.splice import Change
from skillsmith.source.reader import Reader
from skillsmith.source.side_files import read_side_file

SHAPES = [
    "",
    "# note 1",
    "---\n# note 1\n",
    "{}\n",
    '{"format": 1, "a": {"from": "x", "text": "y"}, "b": {}}  # note 1\n',
    "{\n  a: {from: x, text: y},  # note 1\n  b: {text: y},\n}\n",
    "format: 1\nlang: de\n# note 1\na:  # note 2\nb: ~  # note 3\n",
    "a:\n  from:\n  text:  # note 1\nb:\n  text: 中文😀  # note 2\n...\n",
    "a:\n    text: |  # note 1\n        y\n        # heading\n\n# note 2\nb:\n    from: x",
    "a:\n  from: >-\n    x\n    x\n  # note 1\n  text: 'y\n    y'\n      # note 2\nb: {from: x}\n",
    "  a:\n    from: x\n    text: y\n      z\n  # note 1\n  b:\n    from: |+\n      x\n\n\n",
]
PIECES = [*"ab \n\n\"'\\#:-{}|>&*é中😀\t\u2028\xa0\x85", "---", "\n  ", "null", ": ", " #"]


def entries(path):
    problems = []
    side = read_side_file(Reader(path, problems), "de")
    assert problems == []
    return {key: (entry.source, entry.text) for key, entry in side.entries.items()}


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(("mark", "newline"), [(b"", "\n"), (codecs.BOM_UTF8, "\r\n")])
def test_any_text_goes_into_any_shape(tmp_path, shape, mark, newline):
    path, chance = tmp_path / "skill.de.yaml", random.Random(shape)

    def text():
        pieces = chance.choices(PIECES, k=chance.randrange(8))
        return chance.choice([None, "".join(pieces).rstrip().lstrip("\n")])

    for _ in range(40):
        path.write_bytes(mark + shape.replace("\n", newline).encode())
        expected, changes = entries(path), []
        for key in chance.sample(["a", "b", "c", "file.a b"], k=3):
            comments = ("added",) * chance.randrange(2)
            change = Change(key, text(), text(), comments, after=("a",) * chance.randrange(2))
            old = expected.get(key, ("", ""))
            expected[key] = (change.fields.get("from", old[0]), change.fields.get("text", old[1]))
            changes.append(change)
        save({path: changes})
        data = path.read_bytes()
        assert entries(path) == expected
        assert data.startswith(mark)
        assert re.findall(r"# note \d", data.decode()) == re.findall(r"# note \d", shape)
        if "\n" in shape:
            assert set(re.findall(r"\r?\n", data.decode())) == {newline}
        for change in changes:
            assert ("added" in layout_of(path).comments(change.key)) == bool(change.comments)


def test_mixed_line_endings_and_the_mode_stay(tmp_path):
    path = tmp_path / "skill.de.yaml"
    before = "a:\r\n  from: 旧😀\n  text: y\r\nb:\n  from: old\r\n  text: 'y'\n".encode()
    path.write_bytes(before)
    path.chmod(0o600)
    save({path: [Change("b", "new")]})
    assert path.read_bytes() == before.replace(b"old", b'"new"')
    assert path.stat().st_mode & 0o777 == 0o600


def test_text_of_several_lines_is_written_as_a_block(tmp_path):
    data = changed_side_file(tmp_path / "skill.de.yaml", [Change("a", "| x |\n|---|\n\nz", "")])
    assert data == b'format: 1\n\na:\n  from: |-\n    | x |\n    |---|\n\n    z\n  text: ""\n'


def test_an_alias_is_not_changed_behind_the_back_of_its_other_user(tmp_path):
    plain, aliased = tmp_path / "skill.de.yaml", tmp_path / "skill.fr.yaml"
    aliased.write_text("a: &same {from: x, text: y}\nb: *same\n")
    with pytest.raises(SourceError, match="aliases"):
        save({plain: [Change("a", "x")], aliased: [Change("b", "new")]})
    assert not plain.exists()
