import pytest

from skillsmith.interfaces.environment import variables_read
from tests.interfaces.conftest import Memory


def read(path, source):
    found = variables_read(path, Memory({path: source}))
    return " ".join(one.name + "!" * one.required for one in found)


def test_python():
    source = '''
        """Needs os.environ["IN_DOCSTRING"]."""
        import os, click
        from os import environ, getenv
        KEY = "CONSTANT"
        os.environ["A"], environ.get("B"), getenv("C", "x"), "D" in os.environ, os.getenv(KEY)
        os.environ["WRITTEN"] = "1"  # os.getenv("IN_COMMENT")
        {}.get("OTHER"), os.getenv("PRE_" + KEY), os.getenv("http_proxy")
        def setting(name, fallback): return os.environ.get(name, fallback)
        setting("HELPER", "FALLBACK")
        [os.getenv(one) for one in ("FIRST", "SECOND")]
        click.option("--x", envvar=["CLICK"])
    '''
    assert read("t.py", source) == "CONSTANT A! B C D http_proxy HELPER FIRST SECOND CLICK"


def test_javascript():
    source = """
        // process.env.IN_COMMENT
        const a = process.env.A ?? process.env["B"], text = "process.env.IN_STRING";
        const { C, D: d, E = 1, ...rest } = process.env;
        process.env.WRITTEN = `${Bun.env.F}`;
        Deno.env.get("G"); Deno.env.set("SET", "1"); process.env[name]; "H" in process.env;
        process.env.I.trim();
    """
    assert read("t.ts", source) == "A B C D E F G H I"


def test_shell():
    source = """\
        #!/bin/bash
        # $IN_COMMENT
        show() { echo "$LATER $A" '$QUOTED' \\$ESCAPED; }
        LATER=1
        B="${B:-${C}}"
        : "${D:?is needed}"
        for ITEM in x; do IFS= read -r LINE; echo "$ITEM $LINE $RANDOM $lower $1"; done
        cat <<'END'
        $LITERAL
        END
        cat <<END
        $E
        END
    """
    assert read("t", source) == "A B C D! E"


def test_place_ignores_line_endings_and_a_byte_order_mark():
    [found] = variables_read("t.py", Memory({"t.py": '\ufeffimport os\r\nos.getenv("A")\r\n'}))
    assert found.place == ("t.py", 2, 11)


@pytest.mark.parametrize(("path", "source"), [("t.py", 'os.getenv("A"'), ("t.md", "$A")])
def test_nothing_from_a_file_that_is_not_understood(path, source):
    assert read(path, source) == ""
