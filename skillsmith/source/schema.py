"""JSON Schemas of the source format, from which editors complete and check YAML files."""

import json
from collections.abc import Iterable
from functools import cache
from itertools import combinations
from typing import Any

from skillsmith.source import keys
from skillsmith.source.model import FORMAT

Schema = dict[str, Any]

SOURCE = "source.schema.json"
SHARED_RULE = "shared-rule.schema.json"
SHARED_SECTION = "shared-section.schema.json"
SIDE_FILE = "side-file.schema.json"

# The loader takes `title: 1.10` as text, so any scalar is prose.
_TEXT: Schema = {"type": ["string", "number", "boolean"]}
_TEXT_OR_NOTHING: Schema = {"type": ["string", "number", "boolean", "null"]}
_TEXTS: Schema = {"type": ["array", *_TEXT_OR_NOTHING["type"]], "items": _TEXT}
_NUMBER: Schema = {"type": "number"}
_YES_OR_NO = {"type": "string", "pattern": "^(yes|Yes|YES|no|No|NO|on|On|ON|off|Off|OFF)$"}
_FLAG: Schema = {"anyOf": [{"type": "boolean"}, _YES_OR_NO]}
_LANGUAGE: Schema = {"type": "string", "pattern": f"^{keys.LANGUAGE}$"}


@cache
def schemas() -> dict[str, str]:
    """The text of each schema, by file name."""
    shared_rule = _closed(keys.SHARED_RULE, _HEAD | _RULE) | _one_of(keys.LEVELS)
    bodies = {
        SOURCE: ("skillsmith source", _source()),
        SHARED_RULE: ("skillsmith shared rule", shared_rule),
        SHARED_SECTION: ("skillsmith shared section", _shared_section()),
        SIDE_FILE: ("skillsmith side file", _side_file()),
    }
    head = {"$schema": "http://json-schema.org/draft-07/schema#"}
    return {
        name: json.dumps({**head, "title": f"{title}, format {FORMAT}", **body}, indent=2) + "\n"
        for name, (title, body) in bodies.items()
    }


def _key(shape: Schema, description: str) -> Schema:
    return {"description": description, **shape}


def _closed(allowed: Iterable[str], known: dict[str, Schema], *required: str) -> Schema:
    """`allowed` is the loader's own list, so a key missing from the schema raises at once."""
    properties = {name: known[name] for name in allowed}
    closed = {"type": "object", "properties": properties, "additionalProperties": False}
    return closed | ({"required": list(required)} if required else {})


def _named(value: Schema, pattern: str | None = keys.ID) -> Schema:
    names = {"propertyNames": {"pattern": f"^{pattern}$"}} if pattern else {}
    return {"type": ["object", "null"], **names, "additionalProperties": value}


def _never_both(*pairs: tuple[str, str]) -> Schema:
    return {"not": {"anyOf": [{"required": list(pair)} for pair in pairs]}}


def _one_of(names: Iterable[str]) -> Schema:
    return {"oneOf": [{"required": [name]} for name in names]}


_EXCLUSIVE = _never_both(("text", "file"), keys.CUES)
_HEAD = {
    "format": _key({"enum": [FORMAT, str(FORMAT)]}, "The version of the source format."),
    "lang": _key(_LANGUAGE, "The language of this file, such as en or pt-BR."),
}
_CHANGE = {
    "drop": _key(_FLAG, "Leaves out what the extended source has under this id."),
    "before": _key(_TEXT, "The id of the entry to place this one before."),
}
_GAP = _key({"type": ["integer", "string"]}, "The blank lines before it, or the exact whitespace.")
_SECTIONS = _key(_named({"$ref": "#/definitions/section"}), "Sections by id, in reading order.")
_RULE = _CHANGE | {
    "must": _key(_TEXT, "A requirement. It renders as the bare sentence."),
    "should": _key(_TEXT, "A recommendation. It renders with a label."),
    "may": _key(_TEXT, "An option. It renders with a label."),
    "why": _key(_TEXT, "The reason for the rule."),
    "export": _key(_TEXT, "Its wording for skillsmith export, or false to leave it out."),
    "use": _key(_TEXT, "The name of a rule in _shared/, inlined here."),
}


def _source() -> Schema:
    other_keys = _named({}, None) | {"propertyNames": {"not": {"enum": ["name", "description"]}}}
    output = {"anyOf": [_TEXT, _named(_TEXT, keys.LANGUAGE)]}
    languages = {"anyOf": [_LANGUAGE, {"type": "array", "items": _LANGUAGE, "minItems": 1}]}
    known = _HEAD | {
        "title": _key(_TEXT, "The heading of SKILL.md, and the skill's display name."),
        "summary": _key(_TEXT, "The start of the description: what the skill does."),
        "use_when": _key(_TEXT, "The rest of the description: when to load the skill."),
        "intro": _key(_TEXT, "Text between the title and the first section."),
        "export": _key(_TEXT, "The intro for skillsmith export, or false to leave it out."),
        "frontmatter": _key(other_keys, "More frontmatter keys, never translated."),
        "params": _key(_named(_param(), keys.VARIABLE), "Values for {{ name }} and for scripts."),
        "words": _key(_named(_TEXT, keys.VARIABLE), "Translated text that scripts print."),
        "tables": _key(_named(_table()), "Tables by id."),
        "sections": _SECTIONS,
        "files": _key(_named(_file(), None), "The files and folders to ship, by path."),
        "openai": _key(_FLAG, "Whether to write agents/openai.yaml."),
        "list_files": _key(_FLAG, "Whether SKILL.md ends with a list of the files."),
        "verbatim": _key(_FLAG, "The description and the body are built as they are."),
        "structured": _key(_FLAG, "The description and all headings are the author's own."),
        "newline": _key({"enum": list(keys.NEWLINES)}, "The line ending of SKILL.md."),
        "end": _key({"type": "string", "pattern": r"^\s*$"}, "The whitespace that ends SKILL.md."),
        "output": _key(output, "The folder to build, from the project's root; or one by language."),
        "extends": _key(_TEXT, "The source to inherit from: NAME, or bundled:NAME."),
        "languages": _key(languages, "The inherited languages to build."),
        "imported": _key(_TEXTS, "Digests of the hand-written folders that build may take over."),
        "name": _key(_TEXT, "The frontmatter's name, where it differs from the folder's."),
        "description": _key(_TEXT, "The whole description."),
        "body": _key(_TEXT, "The Markdown file that follows the frontmatter."),
    }
    every = dict.fromkeys((*keys.EXTENDING, *keys.RENDERED, *keys.VERBATIM, *keys.STRUCTURED))
    titled = _named({"anyOf": [{"required": ["title"]}, {"required": ["use"]}]})
    rendered = _closed(keys.RENDERED, known, "format", "lang", "title", "summary")
    return {
        "type": "object",
        "definitions": {"section": _section()},
        "if": {"required": ["extends"]},
        "then": _closed(every, known, "format"),
        "else": {
            "if": _switched_on("verbatim"),
            "then": _closed(keys.VERBATIM, known, "format", "lang", "description", "body"),
            "else": {
                "if": _switched_on("structured"),
                "then": _closed(keys.STRUCTURED, known, "format", "lang", "description"),
                "else": {"allOf": [rendered, {"properties": {"sections": titled}}]},
            },
        },
    }


def _switched_on(key: str) -> Schema:
    on = {"enum": [True, "yes", "Yes", "YES", "on", "On", "ON"]}
    return {"properties": {key: on}, "required": [key]}


def _param() -> Schema:
    known = {
        "value": _key(_TEXT, "The value, unless build --set overrides it."),
        "min": _key(_NUMBER, "The lowest value allowed."),
        "max": _key(_NUMBER, "The highest value allowed."),
        "choices": _key(_TEXTS, "The only values allowed."),
    }
    return {"anyOf": [_TEXT, _closed(keys.PARAM, known, "value")]}


def _table() -> Schema:
    known = {
        "columns": _key(_named(_TEXT), "The header of each field that is shown and translated."),
        "code": _key(_TEXTS, "Columns that are shown as code and never translated."),
        "rows": _key(_named(_named({}, None), None), "Rows by key."),
    }
    return _closed(keys.TABLE, known, "rows")


def _section() -> Schema:
    beside_use = {"propertyNames": {"enum": list(keys.BESIDE_USE)}}
    dependencies = {"dependencies": {"use": beside_use, "params": ["use"]}}
    return _closed(keys.SECTION, _section_keys()) | _EXCLUSIVE | dependencies


def _shared_section() -> Schema:
    shape = _closed(keys.SHARED_SECTION, _HEAD | _section_keys()) | _EXCLUSIVE
    return shape | {"definitions": {"section": _section()}}


def _section_keys() -> dict[str, Schema]:
    at_most_one = _never_both(*combinations((*keys.LEVELS, "use"), 2), ("use", "why"))
    rule = _closed(keys.RULE, _RULE) | at_most_one | {"minProperties": 1}
    block = _closed(keys.BLOCK, _CHANGE | {"text": _key(_TEXT, "Its Markdown."), "gap": _GAP})
    blocks = _named({"anyOf": [_TEXT, block]})
    return _CHANGE | {
        "blocks": _key(blocks, "Paragraphs, list items, table rows and code blocks, by id."),
        "sections": _SECTIONS,
        "level": _key({"type": "integer", "minimum": 1, "maximum": 6}, "The heading's level."),
        "gap": _GAP,
        "use": _key(_TEXT, "The name of a section in _shared/, inlined here."),
        "params": _key(_named(_param(), keys.VARIABLE), "The shared section's params."),
        "title": _key(_TEXT, "The heading."),
        "text": _key(_TEXT, "Prose, in Markdown."),
        "file": _key(_TEXT, "A Markdown file that is included as it is, in place of text."),
        "rules": _key(_named(rule), "Rules by id, rendered as a list."),
        "ordered": _key(_FLAG, "Whether the rules are numbered."),
        "table": _key(_TEXT, "The id of a table to show."),
        "read_when": _key(_TEXT, "Moves the section to references/, and says when to read it."),
        "copy_when": _key(_TEXT, "Moves the section to templates/, and says when to copy it."),
        "export": _key(_TEXT, "Its text for skillsmith export, or false to leave the section out."),
    }


def _file() -> Schema:
    how = {"anyOf": [_FLAG, {"enum": list(keys.TRANSLATE)}]}
    known = {
        "about": _key(_TEXT, "What the router says about the file."),
        "from": _key(_TEXT, "The name under which the source folder stores it."),
        "use": _key(_TEXT, "Its path in _shared/."),
        "translate": _key(how, "Whether it is translated, and if so as a whole or by paragraphs."),
        "drop": _CHANGE["drop"],
    }
    return {"anyOf": [_TEXT_OR_NOTHING, _closed(keys.FILE, known) | _never_both(("use", "from"))]}


def _side_file() -> Schema:
    known = {
        "from": _key(_TEXT_OR_NOTHING, "The source text that was translated, or a file's digest."),
        "text": _key(_TEXT_OR_NOTHING, "The translation."),
    }
    entry = _closed(keys.ENTRY, known) | {"type": ["object", "null"]}
    return _named(entry, None) | {"properties": _HEAD}
