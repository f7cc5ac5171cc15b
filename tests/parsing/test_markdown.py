"""Positions, held against an independent CommonMark parser on generated documents."""

import random

import pytest

from skillsmith.parsing.markdown.document import Document

INLINES = [
    "plain",
    "中文。",
    "`code`",
    "`` a`b ``",
    "[t](a.md)",
    "![i](<b c.png>)",
    "[`x`](d.md#e)",
    "\\`",
    "[no]",
    "*em*",
    "<b>",
]
PREFIXES = [
    ("", ""),
    ("- ", "  "),
    ("1. ", "   "),
    ("> ", "> "),
    ("> - ", ">   "),
    ("- - ", "    "),
    ("*   ", "    "),
]


def generated(rng):
    def text():
        return "word " + " ".join(rng.choices(INLINES, k=rng.randint(1, 4)))

    parts = []
    for _ in range(rng.randint(1, 6)):
        first, rest = rng.choice(PREFIXES)
        lines = rng.choice(
            [
                [text()],
                [text(), text()],
                [f"## {text()} ##"],
                [text(), "==="],
                ["```sh", text(), "```"],
                [text(), "", text()],
            ]
        )
        parts.append("\n".join([first + lines[0], *(rest + line for line in lines[1:])]))
    return "\n\n".join(parts) + "\n"


def expected(text):
    data, found = text.encode(), []
    for event, span in pytest.importorskip("pyromark").events_with_range(text):
        before = data[: span["start"]].decode()
        place = (before.count("\n") + 1, len(before) - before.rfind("\n"))
        opened = event.get("Start") if isinstance(event, dict) else None
        if isinstance(event, dict) and "Code" in event:
            found.append((place[0], "code", event["Code"]))
        elif isinstance(opened, dict) and (link := opened.get("Link") or opened.get("Image")):
            found.append((place[0], "link", f"{place[1]} {link['dest_url'].partition('#')[0]}"))
        elif isinstance(opened, dict) and "Heading" in opened:
            found.append((place[0], "heading", ""))
    return sorted(found)


@pytest.mark.parametrize("seed", range(4))
def test_positions_agree_with_pyromark(seed):
    rng = random.Random(seed)
    for _ in range(150):
        text = generated(rng)
        document = Document("x.md", text)
        found = [(heading.line, "heading", "") for heading in document.headings]
        for span in document.spans:
            _, line, column, _ = document.locate(span.block, span.start)
            assert document.lines[line - 1][column - 1 :].startswith(span.text), text
            found.append((line, "code", span.text))
        for link in document.links:
            _, line, column, _ = document.locate(link.block, link.start)
            found.append((line, "link", f"{column} {link.target}"))
        assert sorted(found) == expected(text), text


def test_any_text_is_read_and_every_block_lies_in_it():
    rng = random.Random(0)
    pieces = [
        "- ",
        "> ",
        "1.",
        "\n",
        "\n\n",
        "\t",
        "    ",
        "`",
        "```",
        "[",
        "](",
        ")",
        "]: ",
        "|",
        "|-|",
        "#",
        "<a href='x'>",
        "<!--",
        "a",
        "\\",
        "-",
    ]
    for _ in range(3000):
        document = Document("x.md", "".join(rng.choices(pieces, k=rng.randint(0, 25))))
        for item in (*document.spans, *document.links):
            assert document.locate(item.block, item.start).line <= len(document.lines)
        lines = [block.line for block in document.blocks]
        assert lines == sorted(lines), document.text
