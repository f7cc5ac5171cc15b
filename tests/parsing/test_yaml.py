import random

from ruamel.yaml import YAML

from skillsmith.parsing.frontmatter import read_frontmatter
from skillsmith.parsing.yaml.emit import dump
from skillsmith.parsing.yaml.nodes import to_data
from skillsmith.parsing.yaml.parse import parse, parse_flat

PIECES = [
    *"\"'\\:#|>{}[],&*!%@`\n\t ",
    "---",
    "no",
    "1.10",
    "2024-01-01",
    "中",
    "😀",
    "\x85",
    "\u2028",
    "a",
    ": ",
    "- ",
]


def test_what_we_write_reads_back_in_yaml_1_1_and_1_2():
    rng = random.Random(0)

    def text():
        return "".join(rng.choices(PIECES, k=rng.randint(0, 6)))

    for _ in range(300):
        data = {text(): text(), "nested": {text(): [text(), {"k": text()}, 1, True, None]}}
        written = dump(data)
        assert "---" not in written
        assert to_data(parse(written).root) == data
        assert YAML(typ="safe", pure=True).load("%YAML 1.1\n---\n" + written) == data


def test_any_frontmatter_is_read_with_offsets_inside_it():
    rng = random.Random(0)
    for _ in range(2000):
        values = ("".join(rng.choices(PIECES, k=rng.randint(0, 5))) for _ in range(2))
        text = "---\nname: {}\ndescription: {}\n---\nBody.\n".format(*values)
        head = read_frontmatter(text)
        assert head.root is not None or head.faults or head.state != "present"
        assert all(head.start <= fault.offset <= head.end for fault in head.faults), text


def test_flat_reading_agrees_with_the_parser():
    rng, read = random.Random(0), 0
    for _ in range(4000):
        texts = ("a" + "".join(rng.choices(PIECES, k=rng.randint(0, 3))) for _ in range(2))
        quotes = (rng.choice(["", "", "'", '"']) for _ in range(2))
        text = " \n" + "".join(f"key: {q}{t}{q}\n" for q, t in zip(quotes, texts, strict=True))
        if flat := parse_flat(text):
            read += 1
            assert flat == parse("#" + text[1:]).root, text  # a comment is left to the parser
    assert read > 500
