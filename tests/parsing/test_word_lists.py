from pathlib import Path

import pytest

import skillsmith
from skillsmith.parsing.yaml.nodes import to_data
from skillsmith.parsing.yaml.parse import parse
from skillsmith.parsing.yaml.word_lists import read_simple, read_word_lists

PACKAGE = Path(skillsmith.__file__).parent
SHIPPED = [*sorted(PACKAGE.glob("drift/vocabulary/*.yaml")), PACKAGE / "structure/terms.yaml"]


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.name)
def test_a_shipped_file_needs_no_parser_and_reads_as_with_one(path):
    text = path.read_text("utf-8")
    assert read_simple(text) == to_data(parse(text).root)


@pytest.mark.parametrize(
    ("text", "lists"),
    [
        ('past:\n  before: ["old, gone"]\n', {"past": {"before": ["old, gone"]}}),
        ("past:\n  before: ['old']\n", {"past": {"before": ["old"]}}),
        ("past:\n    before: [old]  # a remark\n", {"past": {"before": ["old"]}}),
        ("past: {before: [old]}", {"past": {"before": ["old"]}}),
        ("past: []\n", {"past": []}),
    ],
)
def test_any_other_layout_goes_to_the_parser(text, lists):
    assert read_word_lists(text) == lists
