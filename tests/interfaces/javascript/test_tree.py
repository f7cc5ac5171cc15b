import pytest

FLAG = 'process.argv.includes("--a");'


def test_positions_count_characters(program):
    before = 'const 名 = "漢字😀"; process.argv.includes('
    place = program("t.js", f'// 説明\n{before}"--a");').option("--a").place
    assert (place.line, place.column) == (2, len(before) + 1)


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("t.jsx", "const a = <p>it's</p>;"),
        ("t.tsx", "const a: A = <p>it's</p>;"),
        ("t.mts", "const a = <A>b;"),
        ("t", "#!/usr/bin/env bun\nconst a: A = 1;"),
        ("t.js", 'const nul = "\0";'),
    ],
)
def test_grammar_fits_the_file(program, name, code):
    assert program(name, code + FLAG).check("--a --b") == ["unknown-flag --b?"]


@pytest.mark.parametrize(("opener", "closer"), ["()", "[]", "{}", ("f(", ")"), ("`${", "}`")])
def test_deep_nesting(program, opener, closer):
    tool = program("t.js", FLAG + opener * 20_000 + "a" + closer * 20_000)
    assert (tool.flags, tool.interface.gap.reason) == (["--a"], "is nested too deeply to read")


@pytest.mark.parametrize("piece", ["/* ", "/["])
def test_text_on_which_the_parser_is_slow_is_not_parsed(program, piece):
    tool = program("t.js", FLAG + piece * 300_000)
    assert tool.interface.gap.reason == "has syntax that could not be read"


def test_long_chain_of_options(program):
    options = "".join(f'.option("--o{n}")' for n in range(500))
    tool = program("t.js", f'import {{ program }} from "commander"; program{options}.parse();')
    assert tool.check("--o0 --o499 --o500") == ["unknown-flag --o500"]


def test_minified_file(program):
    tool = program("t.js", "function f(a){return a+'名'};" * 10_000 + FLAG)
    assert tool.check("--a --b") == ["unknown-flag --b?"]


@pytest.mark.parametrize("space", ["\xa0", "\u2003", "\u2028", "\u3000", "\ufeff"], ids=ascii)
def test_unicode_space_separates_names(program, space):
    tool = program("t.js", f'const{space}参数 = process.argv; 参数.includes("--a");')
    assert (tool.flags, tool.gap) == (["--a"], None)
