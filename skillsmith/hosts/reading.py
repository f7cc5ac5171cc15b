"""A skill's frontmatter as one host reads it, which is not always as it was meant."""

import codecs
import json
import re
from dataclasses import dataclass, replace

from skillsmith.hosts.profiles import Reading, SecondTry
from skillsmith.parsing.frontmatter import MAX_VALUES
from skillsmith.parsing.yaml.nodes import Mapping, Node, Scalar, find, is_null
from skillsmith.parsing.yaml.parse import YamlError, try_parse
from skillsmith.subjects.skill import Skill

_BARE_CR = re.compile(rb"[^\r\n]*\r(?!\n)")
_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
# Each is overwritten in place, so that offsets hold.
_FORGIVEN = {
    "tab-on-blank-line": (re.compile(r"(?m)^[ \t]+$"), " "),
    "tab-after-dash": (re.compile(r"(?<=-)\t+"), " "),
    "tab-after-colon": (re.compile(r"(?<=:)\t+"), " "),
    "mixed-indent": (re.compile(r"(?m)^[ \t]+"), " "),
    "tab-indent": (re.compile(r"(?m)^\t+"), " "),
    "control-character": (re.compile("[\x01-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f]"), "?"),
}


@dataclass(frozen=True)
class View:
    skill: Skill
    reading: Reading
    missing: str = ""
    """Why the host finds no frontmatter."""
    yaml: str = ""
    start: int = 0
    """Where `yaml` starts in the file. Nodes count their offsets from there."""
    root: Mapping | None = None
    decorated: tuple[int, ...] = ()
    error: YamlError | None = None

    def get(self, *keys: str) -> Node | None:
        return find(self.root, *keys)

    def kind(self, node: Node | None) -> str:
        """`missing`, `list`, `mapping`, or the type that this host gives a scalar."""
        if not isinstance(node, Scalar):
            return "missing" if node is None else "mapping" if isinstance(node, Mapping) else "list"
        if "leading-zero" in self.reading.forgives and re.fullmatch(r"0\d+", node.text):
            return "string"
        if "binary" in self.reading.types and not node.style and re.fullmatch("0b[01]+", node.text):
            return "number"
        if node.type != "string":
            return node.type if "core" in self.reading.types else "string"
        return node.legacy_type if node.legacy_type in self.reading.types else "string"

    def text(self, key: str) -> str:
        node = self.get(key)
        return node.text if isinstance(node, Scalar) and self.kind(node) != "null" else ""


def first_view(skill: Skill, reading: Reading) -> View:
    view = View(skill, reading)
    if garbled := _garbled(skill, reading):
        return replace(view, missing=garbled)
    text = skill.text(skill.entry) or ""
    opening = reading.opening.match(text)
    if opening is None and text.startswith("---"):
        return replace(view, missing="something follows the --- on the first line")
    if opening is None:
        return replace(view, missing="the first line is not ---, so no frontmatter is found")
    closing = reading.closing.search(text, opening.end())
    if closing is None:
        return replace(view, missing="no line with just --- closes the frontmatter")
    start = opening.end() + text.startswith("\n", opening.end())
    yaml = text[start : closing.start()]
    for pattern, filler in (_FORGIVEN[name] for name in reading.forgives if name in _FORGIVEN):
        yaml = _overwrite(pattern, filler, yaml)
    return _parsed(replace(view, start=start), yaml)


def second_view(view: View, attempt: SecondTry) -> View:
    if view.missing or not re.match(attempt.if_starts, view.skill.data(view.skill.entry) or b""):
        return view
    if attempt.values is None:
        root = _by_line(view.yaml, attempt.how == "lines-in-any-case")
        return replace(view, root=root, decorated=(), error=None)
    again = _parsed(view, quote_values(attempt, view.yaml))
    return view if again.error else again


def quote_values(attempt: SecondTry, yaml: str) -> str:
    return attempt.values.sub(_quoted, yaml) if attempt.values else yaml


def _garbled(skill: Skill, reading: Reading) -> str:
    data, decoded = skill.data(skill.entry) or b"", skill.decoded(skill.entry)
    is_wide = decoded is not None and decoded.encoding in ("UTF-16", "UTF-32")
    if decoded and is_wide and not ("utf-16" in reading.forgives and data.startswith(_MARKS)):
        return f"{skill.entry} is saved in {decoded.encoding}"
    if not is_wide and "bare-cr" not in reading.forgives and _BARE_CR.match(data):
        return f"{skill.entry} ends its lines with a bare CR"
    return ""


def _overwrite(pattern: re.Pattern[str], filler: str, text: str) -> str:
    return pattern.sub(lambda found: filler * len(found[0]), text)


def _quoted(found: re.Match[str]) -> str:
    lead = found.string[found.start() : found.start("value")]
    return lead + json.dumps(found["value"].strip(), ensure_ascii=False)


def _by_line(yaml: str, any_case: bool) -> Mapping:
    """Every `key: value` line at any depth, as text."""
    pairs: list[tuple[Scalar, Node]] = []
    offset = 0
    for line in yaml.split("\n"):
        key, colon, value = (part.strip() for part in line.partition(":"))
        end = offset + len(line)
        if colon:
            name = Scalar(key.lower() if any_case else key, offset, end)
            pairs.append((name, Scalar(value, offset, end, '"')))
        offset = end + 1
    return Mapping(tuple(pairs), 0, len(yaml))


def _parsed(view: View, yaml: str) -> View:
    view = replace(view, yaml=yaml, root=None, decorated=(), error=None)
    # Most hosts see the same text, and a parse that fails is slow.
    result = view.skill.remember((View, yaml), lambda: try_parse(yaml, MAX_VALUES, any_keys=True))
    if isinstance(result, YamlError):
        return replace(view, error=result)
    if isinstance(result.root, Mapping):
        return replace(view, root=result.root, decorated=result.decorated)
    if is_null(result.root) or "not-a-mapping" in view.reading.forgives:
        return replace(view, root=Mapping((), 0, 0))
    return replace(view, error=YamlError("it is not a mapping of keys to values", 0))
