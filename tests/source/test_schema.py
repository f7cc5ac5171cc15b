import json

import pytest
from harness import REPO, write
from ruamel.yaml import YAML

from skillsmith.source import schema
from skillsmith.source.load import read_source

SCHEMAS = {name: json.loads(text) for name, text in schema.schemas().items()}
HEAD = "format: 1\nlang: en\ntitle: T\nsummary: S\n"
VERBATIM = "format: 1\nlang: en\nverbatim: true\ndescription: D\nbody: a.md\n"
USER = HEAD + "sections: {s: {title: T, rules: {r: {use: common}}}}"
FILES = {
    schema.SOURCE: "demo/skill.yaml",
    schema.SIDE_FILE: "demo/skill.de.yaml",
    schema.SHARED_RULE: "_shared/common.yaml",
}


def accepts(name, text):
    return (
        pytest.importorskip("jsonschema")
        .Draft7Validator(SCHEMAS[name])
        .is_valid(YAML(typ="safe").load(text))
    )


@pytest.mark.parametrize("name", SCHEMAS)
def test_the_published_schema_is_valid_and_current(name):
    pytest.importorskip("jsonschema").Draft7Validator.check_schema(SCHEMAS[name])
    assert (REPO / "docs/schemas" / name).read_text() == schema.schemas()[name]


def test_the_shipped_sources_are_accepted():
    sources = REPO / "skills" / "_src"
    paths = [*sources.glob("[a-z]*/skill*.yaml"), *sources.glob("_shared/*.yaml")]
    assert paths
    for path in paths:
        own = schema.SHARED_RULE if path.parent.name == "_shared" else schema.SOURCE
        assert accepts(schema.SIDE_FILE if "." in path.stem else own, path.read_text("utf-8")), path


@pytest.mark.parametrize(
    ("name", "text", "valid"),
    [
        (schema.SOURCE, HEAD + "intro: 1.10\nopenai: no\nparams:\nfiles:", True),
        (schema.SOURCE, HEAD + "params: {a: 1, b: {value: x, choices: [x, y]}}", True),
        (schema.SOURCE, HEAD + "files: {a.md: , b.md: {from: a.md, about: Text}}", True),
        (
            schema.SOURCE,
            HEAD + "tables: {t: {columns: {a: A}, code: a, rows: {r: {a: [1]}}}}",
            True,
        ),
        (schema.SOURCE, HEAD + "frontmatter: {metadata: {any: [thing]}}", True),
        (schema.SOURCE, VERBATIM + "name: Other\nimported: [x]", True),
        (schema.SOURCE, USER, True),
        (schema.SOURCE, HEAD + "sumary: x", False),
        (schema.SOURCE, HEAD + "body: a.md", False),
        (schema.SOURCE, VERBATIM + "summary: x", False),
        (schema.SOURCE, HEAD.replace("format: 1", "format: 2"), False),
        (schema.SOURCE, HEAD.replace("lang: en", "lang: English"), False),
        (schema.SOURCE, HEAD.replace("title: T\n", ""), False),
        (schema.SOURCE, HEAD + "frontmatter: {name: x}", False),
        (schema.SOURCE, HEAD + "params: {a: {value: 1, most: 2}}", False),
        (schema.SOURCE, HEAD + "params: {a-b: 1}", False),
        (schema.SOURCE, HEAD + "tables: {t: {rows: {}, header: x}}", False),
        (schema.SOURCE, HEAD + "files: {a.md: {abut: x}}", False),
        (schema.SOURCE, HEAD + "sections: {s: {title: T, txt: x}}", False),
        (schema.SOURCE, HEAD + "sections: {s: {title: T, text: x, file: a.md}}", False),
        (schema.SOURCE, HEAD + "sections: {s: {title: T, rules: {r: {must: x, may: y}}}}", False),
        (schema.SOURCE, HEAD + "sections: {s: {title: T, rules: {r: {must: x, as: y}}}}", False),
        (schema.SIDE_FILE, "format: 1\nlang: de\ntitle: {from: T, text: Titel}\nsummary:", True),
        (schema.SIDE_FILE, "", True),
        (schema.SIDE_FILE, "title: {from: T, txt: Titel}", False),
        (schema.SIDE_FILE, "title: Titel", False),
        (schema.SHARED_RULE, "lang: en\nshould: Go.\nwhy: So.", True),
        (schema.SHARED_RULE, "why: So.", False),
        (schema.SHARED_RULE, "must: Go.\nuse: other", False),
    ],
)
def test_schema_and_loader_agree(tmp_path, name, text, valid):
    files = {"demo/skill.yaml": USER, "demo/a.md": "A", "_shared/common.yaml": "must: Go."}
    problems = []
    read_source(write(tmp_path, files | {FILES[name]: text}) / "demo", problems)
    assert (accepts(name, text), not problems) == (valid, valid), problems
