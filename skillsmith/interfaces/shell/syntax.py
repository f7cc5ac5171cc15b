"""The block, quote or bracket that a shell script leaves open, or closes without opening it.

The grammar refuses some valid bash, so an error in the tree proves nothing. A fault is reported
only if adding or removing one such token makes the whole script parse.
"""

import re
from collections.abc import Iterator
from itertools import islice

from skillsmith.interfaces.shell.tree import CLOSERS, faults, parse_shell
from skillsmith.parsing.syntax_tree import Node, walk

_LAST_COMMAND = re.compile(r"""exit\b|'*exec'? +[^\s\d<>&{]""")
_LAST_ARM = re.compile(r";;(?=(?:\s|#.*+)*+(?!esac\b|[^\n(]*\)|\(|.*\\\n))")
_MAX_TRIES = 20


def syntax_error(path: str, text: str) -> tuple[int, str] | None:
    """The offset in characters and a description. None also for other shells than bash and sh."""
    shebang = text.partition("\n")[0] if text.startswith("#!") else ""
    is_bash = re.search(r"\b(?:ba)?sh\b", shebang) if shebang else path.endswith((".sh", ".bash"))
    root = parse_shell(text) if is_bash else None
    if root is None or not (found := list(islice(faults(root, text), 3))):
        return None
    # The shell never reads past its own end, where an archive or another language may follow.
    top = (one for node in root.children for one in (node.children if node.is_error else [node]))
    last = next((one for one in top if _LAST_COMMAND.match(text, one.start_byte)), None)
    if last and _sound_tree(text[: last.start_byte]):
        return None
    return next(_block_errors(text, found), None) or _quote_error(text)


def _sound_tree(text: str) -> Node | None:
    root = parse_shell(text)
    return None if root is None or root.has_error or any(faults(root, text)) else root


def _block_errors(text: str, found: list[Node]) -> Iterator[tuple[int, str]]:
    places = [*(at for node in found for at in node.byte_range), len(text)]
    tries = [(at, opener) for at in dict.fromkeys(places) for opener in CLOSERS]
    tries += [(arm.end(), "case") for arm in islice(_LAST_ARM.finditer(text), 3)]
    for at, opener in tries:
        closer, at = CLOSERS[opener], min(at, len(text))
        repaired = f"{text[:at]}\n{closer}\n{text[at:]}"
        root = _sound_tree(repaired)
        token = root and root.descendant_for_byte_range(at + 1, at + 2)
        if root and token and token.parent and not _has_word(root, repaired, closer):
            yield token.parent.start_byte, f"`{closer}` is missing"
    start, end = found[0].byte_range
    for opener, closer in CLOSERS.items():
        if text[start:end] == closer:
            repaired = f"{text[:start]}:{text[end:]}"
            if (root := _sound_tree(repaired)) and not _has_word(root, repaired, opener):
                yield start, f"`{closer}` has no matching `{opener}`"


def _has_word(root: Node, text: str, keyword: str) -> bool:
    """Whether `keyword` was read as a plain word, which may be the grammar's mistake."""
    return any(one.type == "word" and text[slice(*one.byte_range)] == keyword for one in walk(root))


def _quote_error(text: str) -> tuple[int, str] | None:
    errors = []
    for at, closer, repairs in islice(_uneven_lines(text), _MAX_TRIES):
        if root := next(filter(None, map(_sound_tree, repairs)), None):
            errors.append((root.descendant_count, at, f"a `{closer}` is missing on this line"))
    # A repair on the wrong line turns code into one long string, which leaves fewer nodes.
    return max(errors)[1:] if errors else None


def _uneven_lines(text: str) -> Iterator[tuple[int, str, list[str]]]:
    """Each line with a quote or bracket too few: an offset, that mark, and repaired scripts."""
    for found in re.finditer(r"(?m)^[ \t]*+[^#\n].*", text):
        line, (start, end) = re.sub(r"\\.", "__", found[0]), found.span()
        for mark in "\"'":
            if line.count(mark) % 2:
                lines = (found[0] + mark, line.replace(mark, "_"))
                yield (
                    start + line.rindex(mark),
                    mark,
                    [text[:start] + one + text[end:] for one in lines],
                )
        if line.count("(") > line.count(")") and not line.rstrip().endswith("("):
            yield start + line.index("("), ")", [f"{text[:end]}){text[end:]}"]
