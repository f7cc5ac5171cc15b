"""A SKILL.md's frontmatter, read as far as it can be, with the true cause of each fault."""

import re
from typing import Literal, NamedTuple

from skillsmith.core.patterns import pattern
from skillsmith.parsing.yaml.nodes import Mapping, Node, Scalar, is_null
from skillsmith.parsing.yaml.parse import NO_COLON, YamlError, parse

MAX_CHARACTERS = 64 * 1024
MAX_VALUES = 5000
PROSE_KEYS = ("description", "compatibility", "when_to_use", "argument-hint", "short-description")
SPEC_KEYS = ("name", "description", "license", "compatibility", "metadata", "allowed-tools")
SPEC_LENGTHS = {"name": 64, "description": 1024, "compatibility": 500}

_OPENING = pattern(r"---([ \t]*)\n")
_CLOSING = pattern(r"^---([ \t]*)$\n?", re.M)
_LATE = pattern(r"^[ \t]*---([ \t]*)\n(?=(?:[^\n]*\n){0,5}?(?:name|description)[ \t]*:)", re.M)
_BODY = pattern(r"\n\n#+ .*\n(?:\n[^\s#:]+ |\w[^:\n]*\n)")
_TOP_KEY = pattern(
    r"^([A-Za-z0-9_-]+)[ \t]*(?::(?:[ \t]+|$)|(：[ \t]*|:[\u00a0\u3000]|:(?=[^\W\d])))", re.M
)
_MOST_KEYS = 100


class FrontmatterFault(NamedTuple):
    cause: Literal[
        "colon",
        "separator",
        "indent",
        "hash",
        "tab",
        "sign",
        "quote",
        "backslash",
        "stray-line",
        "limit",
        "not-a-mapping",
        "syntax",
    ]
    """`colon` is an unquoted `: ` in a value; `sign` a value that starts like YAML syntax."""
    offset: int
    detail: str
    key: str | None = None


class Frontmatter(NamedTuple):
    """Offsets count characters in the whole file's text."""

    state: Literal["present", "absent", "late", "unclosed"]
    """`late` has something above its opening `---`."""
    start: int = 0
    end: int = 0
    """The YAML between the delimiters."""
    body_start: int = 0
    root: Mapping | None = None
    """A value that does not parse stands here as its plain text."""
    faults: tuple[FrontmatterFault, ...] = ()
    padding: tuple[tuple[int, str], ...] = ()
    """Blanks after a delimiter."""
    decorated: tuple[int, ...] = ()
    """Anchors, aliases and tags."""

    def get(self, key: str) -> Node | None:
        return self.root.get(key) if self.root else None

    def text(self, key: str) -> str:
        """A scalar as it is written; empty for anything else."""
        node = self.get(key)
        return node.text if isinstance(node, Scalar) and not is_null(node) else ""

    def is_faulty(self, key: str) -> bool:
        return any(fault.key == key for fault in self.faults)

    def key_offset(self, key: str) -> int:
        pairs = reversed(self.root.pairs) if self.root else ()
        return next((name.start for name, _ in pairs if name.text == key), 0)


def read_frontmatter(text: str) -> Frontmatter:
    opening = _OPENING.match(text) or _late_opening(text)
    if opening is None:
        return Frontmatter("unclosed" if text.rstrip() == "---" else "absent")
    closing = _CLOSING.search(text, opening.end())
    if closing is None:
        return Frontmatter("absent" if opening.start() or text[0] != "-" else "unclosed")
    start, end = opening.end(), closing.start()
    root, faults, decorated = _read(text, start, end)
    body = _BODY.search(text, start, end) if faults else None
    if body and all(fault.cause != "limit" and fault.offset >= body.start() for fault in faults):
        return Frontmatter("unclosed")  # the `---` that was found is a rule in the body
    padding = tuple((found.start(1), found[1]) for found in (opening, closing) if found[1])
    state: Literal["present", "late"] = "present" if _OPENING.match(text) else "late"
    return Frontmatter(state, start, end, closing.end(), root, faults, padding, decorated)


def _late_opening(text: str) -> re.Match[str] | None:
    found = _LATE.search(text, 0, 4000)
    above = text[: found.start()] if found else ""
    is_sample = above.count("```") % 2 == 1 and above.strip().count("\n") > 0
    return None if is_sample else found


def _parse(text: str, start: int, end: int) -> tuple[Node | None, tuple[int, ...]]:
    parsed = parse(" " * (start - 1) + "\n" + text[start:end], MAX_VALUES)
    return parsed.root, parsed.decorated


def _read(
    text: str, start: int, end: int
) -> tuple[Mapping | None, tuple[FrontmatterFault, ...], tuple[int, ...]]:
    if end - start > MAX_CHARACTERS:
        return (
            None,
            (FrontmatterFault("limit", start, f"it has over {MAX_CHARACTERS:,} characters"),),
            (),
        )
    try:
        root, decorated = _parse(text, start, end)
    except YamlError as error:
        whole = FrontmatterFault(
            "limit" if error.limit else "syntax", min(error.offset, end), str(error)
        )
        root, faults = (None, ()) if error.limit else _key_by_key(text, start, end)
        return root, faults or (whole,), ()
    if isinstance(root, Mapping):
        return root, (), decorated
    if is_null(root):
        return Mapping((), start, end), (), ()
    return (
        None,
        (FrontmatterFault("not-a-mapping", start, "it is not a mapping of keys to values"),),
        (),
    )


def _key_by_key(text: str, start: int, end: int) -> tuple[Mapping, tuple[FrontmatterFault, ...]]:
    """One bad value should neither hide another nor make the other keys look absent."""
    heads = list(_TOP_KEY.finditer(text, start, end))[:_MOST_KEYS]
    pairs: list[tuple[Scalar, Node]] = []
    faults = []
    for head, stop in zip(heads, [*(h.start() for h in heads[1:]), end], strict=False):
        try:
            if head[2]:
                raise YamlError("no colon and space after the key", head.start(2))
            node, _ = _parse(text, head.start(), stop)
            pairs += node.pairs if isinstance(node, Mapping) else ()
        except YamlError as error:
            raw = text[head.end() : stop].rstrip()
            value = Scalar(" ".join(raw.split()), head.end(), head.end() + len(raw), '"')
            pairs.append((Scalar(head[1], *head.span(1)), value))
            if not (
                "is read as an alias" in str(error) and f"&{str(error).split()[0][1:]}" in text
            ):
                faults.append(_cause(head, raw, error, end))
        if len(faults) >= 5:
            break
    return Mapping(tuple(pairs), start, end), tuple(faults)


def _cause(head: re.Match[str], raw: str, error: YamlError, end: int) -> FrontmatterFault:
    offset, key = min(error.offset, end), head[1]
    if error.limit:
        return FrontmatterFault("limit", offset, str(error), key)
    if head[2]:
        return FrontmatterFault("separator", offset, str(error), key)
    if tab := re.search(r"\n *\t", raw):
        return FrontmatterFault("tab", head.end() + tab.end() - 1, str(error), key)
    line_start = head.string.rfind("\n", 0, offset) + 1
    indented = re.compile(r" +([\w-]+):\s").match(head.string, line_start)
    if indented and indented[1] in SPEC_KEYS and key != "metadata":
        return FrontmatterFault("indent", indented.start(1), str(error), indented[1])
    if str(error) == NO_COLON:
        return FrontmatterFault("stray-line", offset, str(error), key)
    if raw.startswith('"') and "escape" in str(error):
        backslash = head.string.rfind("\\", head.end(), offset + 1)
        return FrontmatterFault("backslash", max(backslash, head.end()), str(error), key)
    if raw.startswith(("'", '"')):
        return FrontmatterFault("quote", head.end(), str(error), key)
    if raw[:1] and raw[0] in "[{*&!%@`>|,?" and not re.match(r"[>|][-+\d]*\s*(?:#.*)?\n", raw):
        return FrontmatterFault("sign", head.end(), raw[0], key)
    if "mapping values are not allowed" in str(error) and re.match(
        r":(\s|$)", head.string[offset:]
    ):
        line = head.string[line_start:offset]
        if not re.fullmatch(r"\s+[\w-]+", line) or not raw.startswith("\n"):
            return FrontmatterFault("colon", offset, str(error), key)
    if comment := re.match(r"(?>\w.*? (#)).*\n\s+\S", raw):
        return FrontmatterFault("hash", head.end() + comment.start(1), str(error), key)
    return FrontmatterFault("syntax", offset, str(error), key)
