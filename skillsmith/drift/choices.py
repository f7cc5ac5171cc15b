"""The verdict on each value that a document offers for a flag, as in `--format json|csv`."""

import re
from collections.abc import Iterator
from itertools import pairwise

from skillsmith.core.patterns import pattern
from skillsmith.drift import vocabulary
from skillsmith.drift.command_evidence import command_evidence
from skillsmith.drift.decision import Claim, Evidence, Verdict, decide, when
from skillsmith.drift.flag_evidence import passage_evidence
from skillsmith.drift.prose_flags import FLAG, prose_flags
from skillsmith.drift.usage import options_named, uses
from skillsmith.interfaces.model import Option
from skillsmith.subjects.folder import Folder

_VALUE = pattern(r"[a-z0-9][\w.+-]*", re.ASCII)
_SYNOPSIS = pattern(r"[<{]?[\w.+-]+(?:\\?\|[\w.+-]+)+[>}]?|\{[\w.+-]+(?:,[\w.+-]+)+\}")
_IN_BACKTICKS = pattern(r"(?<=`)[\w.+-]+(?=`)")
_TWO_SPANS = pattern(r"`[\w.+-]+`[^`]{1,24}`[\w.+-]+`")


def offers(folder: Folder) -> Iterator[tuple[Verdict, str, Option]]:
    """Each with its script and its option."""
    for (line, script, _), match in uses(folder):
        for flag, word in pairwise(line.program.arguments) if match else ():
            written = line.block.text[line.offset + word.start : line.offset + word.end]
            options = [one for one in match.options if flag.text in one.names] if match else []
            if options and _SYNOPSIS.fullmatch(written):
                values = _VALUE.finditer(written)
                claims = [
                    Claim("choice", line.at(word, v.start(), len(v[0])), v[0]) for v in values
                ]
                yield from _judged(claims, script, options[:1], command_evidence(line))
    for named in prose_flags(folder):
        document, block, start = named.document, named.block, named.start + len(named.name)
        after = FLAG.split(named.around(300)[1])[0].partition("\n")[0]
        if _TWO_SPANS.search(after) and (found := _list_in(after)) and (owner := named.owner()):
            claims = [
                Claim("choice", document.locate(block, start + v.start(), len(v[0])), v[0])
                for v in _IN_BACKTICKS.finditer(after, *found.span())
            ]
            options = options_named(folder, owner, named.name)
            yield from _judged(claims, owner, options, passage_evidence(named))


def _list_in(text: str) -> re.Match[str] | None:
    joiner = vocabulary.expression("joiner")
    joint = rf"(?: \(\w+\))?\s*(?:[,、/]|\\\||,? ?(?:{joiner}))\s*"
    return re.search(rf"`[\w.+-]+`(?:{joint}`[\w.+-]+`)+", text)


def _judged(
    claims: list[Claim], script: str, options: list[Option], around: Iterator[Evidence | None]
) -> Iterator[tuple[Verdict, str, Option]]:
    if not options or not all(option.choices for option in options):
        return
    choices = {choice.lower() for option in options for choice in option.choices or ()}
    odd = [c for c in claims if c.text.lower().strip(".") not in {*choices, "", "etc"}]
    is_list_of_choices = len(odd) * 2 <= len(claims)
    evidence = [
        *(around if odd else ()),
        when(is_list_of_choices, "strong", "most values beside it are real choices"),
        when(not is_list_of_choices, "excuse", "the list is not one of the flag's choices"),
    ]
    for claim in claims:
        verdict = decide(claim, "invalid-choice", evidence) if claim in odd else Verdict(claim)
        yield verdict, script, options[0]
