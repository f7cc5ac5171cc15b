"""The block, quote or bracket that a shell script leaves open, or closes without opening it.

The grammar refuses some valid bash, so an error in the tree proves nothing. A fault is reported
only if adding or removing one such token makes the whole script parse.
"""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from skillsmith.interfaces.shell.tree import CLOSERS, most_repeats, parse_shell
from skillsmith.parsing.syntax_tree import Node, text_of, walk

_LAST_COMMAND = re.compile(r"exit\b|'*exec'? +[^\s\d<>&{]")
_LAST_ARM = re.compile(r";;(?=(?:\s|#.*+)*+(?!esac\b|[^\n(]*\)|\(|.*\\\n))")
_MAX_LINE_REPAIRS = 40
_MAX_EFFORT = 8_000_000
"""Of all trials together, counted in characters to parse."""


class _Trial(NamedTuple):
    """A script with one repair, and what to report if it parses."""

    text: str
    offset: int
    description: str
    keyword: str = ""
    """The keyword that the script is said to lack."""


def syntax_error(path: str, text: str) -> tuple[int, str] | None:
    """The offset in characters and a description. None also for shells other than bash and sh."""
    shebang = text.partition("\n")[0] if text.startswith("#!") else ""
    is_bash = re.search(r"\b(?:ba)?sh\b", shebang) if shebang else path.endswith((".sh", ".bash"))
    tree = parse_shell(text) if is_bash else None
    if tree is None or not tree.faults or _ends_before_fault(tree.root, text):
        return None
    # With many repeats of an operator, a short text takes as long to parse as a long one.
    effort, errors = len(text) + most_repeats(text) ** 2 // 20, []
    for trial in islice(_trials(text, tree.faults), _MAX_EFFORT // effort):
        if (root := _sound_tree(trial.text)) is None:
            continue
        if not trial.keyword:
            errors.append((root.descendant_count, trial.offset, trial.description))
        elif (offset := _block_start(root, trial)) is not None:
            return offset, trial.description
    # A quote added on the wrong line turns code into one long string, which leaves fewer nodes.
    return max(errors)[1:] if errors else None


def _sound_tree(text: str) -> Node | None:
    # Trials would push the real scripts out of the cache.
    return tree.root if (tree := parse_shell.__wrapped__(text)) and not tree.faults else None


def _ends_before_fault(root: Node, text: str) -> bool:
    """The shell never reads past its own end, where an archive or another language may follow."""
    top = (one for node in root.children for one in (node.children if node.is_error else [node]))
    last = next((one for one in top if _LAST_COMMAND.match(text, one.start_byte)), None)
    return last is not None and _sound_tree(text[: last.start_byte]) is not None


def _block_start(root: Node, trial: _Trial) -> int | None:
    """None if the keyword is also there as a plain word, which may be the grammar's mistake."""
    words = (text_of(one, trial.text) for one in walk([root]) if one.type == "word")
    if any(trial.keyword in word.split() for word in words):
        return None
    if trial.keyword in CLOSERS:
        return trial.offset
    token = root.descendant_for_byte_range(trial.offset, trial.offset + 1)
    block = token and token.parent
    return block.start_byte if block and block.type.endswith(("_statement", "do_group")) else None


def _trials(text: str, faults: list[Node]) -> Iterator[_Trial]:
    places = [*(min(at, len(text)) for node in faults[:3] for at in node.byte_range), len(text)]
    tries = [(at, closer) for at in dict.fromkeys(places) for closer in CLOSERS.values()]
    for at, closer in tries + [(arm.end(), "esac") for arm in islice(_LAST_ARM.finditer(text), 3)]:
        repaired = f"{text[:at]}\n{closer}\n{text[at:]}"
        yield _Trial(repaired, at + 1, f"`{closer}` is missing", closer)
    for opener, closer in CLOSERS.items():
        if re.match(rf"{closer}[\s;&|<>)]", text[(at := faults[0].start_byte) :] + "\n"):
            repaired = f"{text[:at]}:{text[at + len(closer) :]}"
            yield _Trial(repaired, at, f"`{closer}` has no matching `{opener}`", opener)
    if escape := re.search(r"(?m)^[^'\n]*'[^'\n]*(\\')", text):
        description = "a backslash does not escape `'` within single quotes"
        yield _Trial(text.replace("\\'", "__"), escape.start(1), description)
    yield from islice(_line_trials(text), _MAX_LINE_REPAIRS)


def _line_trials(text: str) -> Iterator[_Trial]:
    """Repairs of each line that has a quote or a closing bracket too few."""
    for found in re.finditer(r"(?m)^[ \t]*+[^#\n].*", text):
        line, (start, end) = re.sub(r"\\.", "__", found[0]), found.span()
        for mark in (mark for mark in "\"'" if line.count(mark) % 2):
            for repaired in (found[0] + mark, line.replace(mark, "_")):
                at = start + line.rindex(mark)
                yield _Trial(text[:start] + repaired + text[end:], at, f"a `{mark}` is missing")
        if line.count("(") > line.count(")") and not line.rstrip().endswith("("):
            yield _Trial(f"{text[:end]}){text[end:]}", start + line.index("("), "`)` is missing")
