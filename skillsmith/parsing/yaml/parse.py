"""Turns parser events into nodes, with limits on depth, size and aliases."""

import sys
from collections.abc import Iterator
from typing import Any, NamedTuple

from skillsmith.core.patterns import pattern
from skillsmith.parsing.yaml.nodes import Mapping, Node, Scalar, Sequence

MAX_CHARACTERS = 64 * 1024
TOO_LONG = f"it has over {MAX_CHARACTERS:,} characters"
MAX_DEPTH = 40
MAX_ALIASED_NODES = 10_000
NO_COLON = "could not find expected ':'"
# The parser reports these late; the mistake is where the construct began.
_SEEN_LATE = ("end of stream", "<stream end>", NO_COLON)
_FLAT_LINE = pattern(r"""([A-Za-z][\w-]{0,60}): (?:"([^"\\]*)"|'([^']*)'|(\w.*))""")


class YamlError(Exception):
    def __init__(self, message: str, offset: int, limit: bool = False) -> None:
        super().__init__(message)
        self.offset = offset
        self.limit = limit
        """The text may be valid YAML, but it exceeds one of our limits."""


class Parsed(NamedTuple):
    root: Node | None
    decorated: tuple[int, ...]
    """The offsets of anchors, aliases and tags."""


def parse(text: str, most_values: int = sys.maxsize, any_keys: bool = False) -> Parsed:
    """Raises YamlError. With `any_keys`, a key may be a collection, as in `{{name}}`.

    libyaml's event stream is ten times as fast and, unlike its composer, never recurses. The pure
    parser retries whatever libyaml rejects: it knows YAML 1.2, which allows `[Bash(git:*)]`.
    """
    if flat := parse_flat(text):
        return Parsed(flat, ())
    from ruamel.yaml.error import MarkedYAMLError, YAMLError
    from ruamel.yaml.reader import ReaderError

    try:
        from _ruamel_yaml import CParser  # type: ignore[import-not-found, unused-ignore]

        return _Composer(iter(CParser(text).get_event, None), most_values, any_keys).document()
    except (ImportError, YAMLError, UnicodeError):
        from skillsmith.parsing.yaml import pure
    try:
        return _Composer(pure.events(text), most_values, any_keys).document()
    except MarkedYAMLError as error:
        seen_late = any(words in str(error.problem) for words in _SEEN_LATE)
        mark = (seen_late and error.context_mark) or error.problem_mark or error.context_mark
        raise YamlError(str(error.problem or error.context), mark.index if mark else 0) from None
    except ReaderError as error:
        message = f"the control character U+{error.character:04X} is not allowed"
        raise YamlError(message, error.position) from None
    except (ValueError, OverflowError, AssertionError) as error:
        # ruamel.yaml raises these for an escape beyond Unicode, or an unknown %YAML version.
        raise YamlError(f"an escape or directive is not valid ({error})", 0) from None


def try_parse(
    text: str, most_values: int = sys.maxsize, any_keys: bool = False
) -> Parsed | YamlError:
    """Like `parse`, for a skill's own YAML: it limits the length, and returns the error."""
    if len(text) > MAX_CHARACTERS:
        return YamlError(TOO_LONG, 0, limit=True)
    try:
        return parse(text, most_values, any_keys)
    except YamlError as error:
        return error


def parse_flat(text: str) -> Mapping | None:
    """Reads the commonest frontmatter, one simple `key: value` a line, without loading a parser.

    Importing ruamel.yaml takes a tenth of a small lint run. Anything less simple is left to it.
    `text` may start with one line of padding.
    """
    padding = text.partition("\n")[0]
    offset = 0 if padding.strip(" ") else len(padding) + 1
    pairs: list[tuple[Scalar, Node]] = []
    for line in text[offset:].split("\n")[:-1] if text.endswith("\n") else ():
        found = _FLAT_LINE.fullmatch(line) if line.isprintable() else None
        if found is None or found.lastindex is None:
            return None
        value, is_plain = found[found.lastindex], found.lastindex == 4
        if is_plain and (": " in value or " #" in value or value.endswith((":", " "))):
            return None
        start = found.end(1) + 2
        key = Scalar(found[1], offset, offset + found.end(1))
        style = "" if is_plain else line[start]
        pairs.append((key, Scalar(value, offset + start, offset + len(line), style)))
        offset += len(line) + 1
    return Mapping(tuple(pairs), pairs[0][0].start, len(text)) if pairs else None


class _Composer:
    def __init__(self, events: Iterator[Any], most_values: int, any_keys: bool) -> None:
        self.events = events
        self.most_values = most_values
        self.any_keys = any_keys
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.decorated: list[int] = []
        self.count = 0
        self.aliased = 0
        self.deepest = 0

    def document(self) -> Parsed:
        root = None
        for event in self.events:
            if type(event).__name__ != "DocumentStartEvent":
                continue
            node = self.node(next(self.events), 0)
            if root is None:
                root = node
            elif node.end > node.start:
                raise YamlError("a second YAML document starts here", event.start_mark.index)
        return Parsed(root, tuple(self.decorated))

    def node(self, event: Any, depth: int) -> Node:
        kind, start, before = type(event).__name__, event.start_mark.index, self.count
        if kind == "AliasEvent":
            return self.alias(event.anchor, start, depth)
        if depth > self.deepest:
            self.reach(depth, start)
        self.count += 1
        if self.count - self.aliased > self.most_values:
            raise YamlError(f"it has over {self.most_values:,} keys and values", start, True)
        node: Node
        if kind == "ScalarEvent":
            style = event.style or ('"' if event.ctag and str(event.tag).endswith(":str") else "")
            node = Scalar(_join_surrogates(event.value, start), start, event.end_mark.index, style)
        else:
            node = self.collection(event, depth)
        if event.anchor:
            self.anchors[event.anchor] = (node, self.count - before, self.deepest - depth)
        if event.anchor or event.ctag:
            self.decorated.append(start)
        return node

    def collection(self, opening: Any, depth: int) -> Node:
        items = []
        for event in self.events:
            if type(event).__name__ in ("MappingEndEvent", "SequenceEndEvent"):
                break
            items.append(self.node(event, depth + 1))
        start, end, flow = opening.start_mark.index, event.end_mark.index, bool(opening.flow_style)
        if type(opening).__name__ == "SequenceStartEvent":
            return Sequence(tuple(items), start, end, flow)
        pairs = []
        for key, value in zip(items[::2], items[1::2], strict=True):
            if isinstance(key, Scalar):
                pairs.append((key, value))
            elif self.any_keys:
                pairs.append((Scalar(f"the collection at {key.start}", key.start, key.end), value))
            else:
                raise YamlError("text that starts with { or [ needs quotes", key.start)
        return Mapping(tuple(pairs), start, end, flow)

    def alias(self, name: str, start: int, depth: int) -> Node:
        if name not in self.anchors:
            message = f"*{name} is read as an alias; text that starts with * needs quotes"
            raise YamlError(message, start)
        node, size, height = self.anchors[name]
        self.reach(depth + height, start)
        self.count += size
        self.aliased += size
        if self.aliased > MAX_ALIASED_NODES:
            raise YamlError(f"aliases expand to over {MAX_ALIASED_NODES:,} values", start, True)
        self.decorated.append(start)
        return node

    def reach(self, depth: int, start: int) -> None:
        if depth > MAX_DEPTH:
            raise YamlError(f"values are nested over {MAX_DEPTH} levels deep", start, True)
        self.deepest = max(self.deepest, depth)


def _join_surrogates(text: str, start: int) -> str:
    """Join the surrogate pairs that JSON-style escapes leave."""
    if text.isascii() or text.isprintable():
        return text
    try:
        return text.encode("utf-16", "surrogatepass").decode("utf-16")
    except UnicodeError:
        raise YamlError("an escape stands for half a character", start) from None
