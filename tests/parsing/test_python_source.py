import pytest

from skillsmith.parsing.python_source import parse_python

NEWER = [
    'f"{"#" * n} Title"',
    "f'{', '.join(f'{x!r:>{w}}' for x in d['k'])}'",
    'f"{"\\n".join(lines)}"',
    'f"{x  # a comment with " and }\n}"',
    'f"total: {sum(\n    one["n"] for one in rows\n):,}"',
    'rf"\\{d["a"]}\\N{d["b"]}"',
    'f"{{{d["a"] = }}} \\N{DASH}"'.replace("DASH", "EN DASH"),
    'f"""{"""x"""}"""',
    'f"{d["a"] != 1}" "plain" f"{d["b"]:%H:%M}"',
    't"{d["a"]}"',
    'f"{g(a=' + "#" * 100 + '\n1)}"',
]
BROKEN = ['f"{d["a"] x}"', 'f"{d["a"]"', 'f"{d["a"]!x}"', 'f"{d["a"]}}"', 'f"{}"', 'f"{a b}"']


@pytest.mark.parametrize("literal", NEWER)
def test_newer_strings_parse_and_keep_the_lines(literal):
    tree = parse_python(f"# it's\nprint({literal}, '\"')\nlast = 1\n")
    assert tree.body[-1].lineno == 3 + literal.count("\n")


@pytest.mark.parametrize("literal", NEWER)
def test_a_later_mistake_is_still_found(literal):
    with pytest.raises(SyntaxError) as caught:
        parse_python(f"print({literal})\ndef broken(:\n")
    assert caught.value.lineno == 2 + literal.count("\n")


@pytest.mark.parametrize("literal", BROKEN)
def test_a_string_that_no_python_takes(literal):
    with pytest.raises(SyntaxError):
        parse_python(f"print({literal})\n")
