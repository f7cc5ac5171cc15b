"""Decides whether a name that the repository lacks was meant to be one of its own."""

import os
import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice

from skillsmith.core.finding import Hit
from skillsmith.core.patterns import pattern
from skillsmith.core.suggest import nearest
from skillsmith.drift.name_mentions import NameMention, name_mentions
from skillsmith.parsing.markdown.document import Document
from skillsmith.structure.catalog import Catalog, catalog
from skillsmith.structure.paths import is_placeholder
from skillsmith.structure.terms import says, terms
from skillsmith.subjects.folder import Folder, once_per_folder, readmes_around
from skillsmith.workspace.members import Kind

_MOST_PER_FOLDER = 50
_FEWEST_IN_A_FAMILY = 3
_NEAR, _SUGGESTED = 0.8, 0.76
_STAND_INS = pattern(r"(?:^|-)(?:name|x|xyz|example|test)$")
_PARAGRAPH_END = pattern(r"\n\s*(?:\n|[-*|#]|\d+\.)")
_SENTENCE_END = pattern(r"[.!?](?:\s|$)|[。！？]|\n\s*(?:\n|[-*|#]|\d+\.)")
_SOURCE_IN_BRACKETS = pattern(r"[`*]* \([a-z][\w/-]*(?: plugin)?\)")
_REACH = 200
_MANY_NAMES, _NEIGHBOURS = 1000, 20


@once_per_folder
def mentioned_names(folder: Folder) -> list[tuple[Document, NameMention]]:
    return [(one, mention) for one in folder.documents for mention in name_mentions(one)]


@once_per_folder
def unknown_names(folder: Folder) -> list[tuple[Kind, Hit]]:
    return list(judge_names(folder, mentioned_names(folder)))


def judge_names(
    folder: Folder, mentions: Iterable[tuple[Document, NameMention]]
) -> Iterator[tuple[Kind, Hit]]:
    known, count = catalog(folder), 0
    for document, mention in mentions:
        name = mention.name
        if is_placeholder(name) or _STAND_INS.search(name) or name in terms("host_agents"):
            continue
        judge = _lacking_in_plugin if mention.plugin else _lacking_in_repository
        if (message := judge(known, mention)) and is_a_claim(folder, document, mention):
            place = document.at(mention.start, len(mention.written))
            is_explained = message.endswith("get it") and _is_explained(folder, document, name)
            yield (
                mention.kind,
                Hit(place, message, "info" if is_explained else None, cause=mention.written),
            )
            if (count := count + 1) >= _MOST_PER_FOLDER:
                return


def _is_explained(folder: Folder, document: Document, name: str) -> bool:
    """A link has its name, or a README tells users to install something of that name."""
    lines = (*document.text.lower().split("\n"), *readmes_around(folder).split("\n"))
    in_a_link = re.compile(rf"https?://\S*{re.escape(name.lower())}")
    named = (line for line in lines if name.lower() in line)
    return any(in_a_link.search(line) or says("elsewhere", line) for line in named)


def _lacking_in_plugin(known: Catalog, mention: NameMention) -> str | None:
    roots = known.plugin_roots(mention.plugin)
    if not roots or not known.lacks(mention.name, roots):
        return None
    names = known.names(mention.kind, roots)
    if mention.form == "code":
        # `plugin:word` in backticks may be a label, a tool or a script just as well.
        names |= known.names("agent", roots)
        if not _renamed_to(mention.name, names):
            return None
    if not names and mention.kind == "skill":
        return None  # its files are elsewhere, or are put together by a build
    noun = "agent" if mention.kind == "agent" else "skill or command"
    found = f"the plugin {mention.plugin} has no {noun} {mention.name}"
    if moved := known.find(mention.name):
        return f"{found}; it is at {known.folder.relative(moved.path)}, outside that plugin"
    close = _renamed_to(mention.name, names) or _nearest(mention.name, names, _SUGGESTED)
    return f"{found}; did you mean {close}?" if close else f"{found}; add it, or correct the name"


def _lacking_in_repository(known: Catalog, mention: NameMention) -> str | None:
    name = mention.name
    if "-" not in name or name in known.nearby(mention.kind) or not _looks_ours(known, mention):
        return None
    if not known.lacks(name) or name in map(os.path.basename, known.above):
        return None
    if known.plugin_roots(name):
        return None
    names = known.names(mention.kind)
    close = _renamed_to(name, names) or _nearest(name, names, _SUGGESTED)
    advice = f"did you mean {close}?" if close else "correct the name, or say where to get it"
    return f"this repository has no {mention.kind} {name}; {advice}"


def _looks_ours(known: Catalog, mention: NameMention) -> bool:
    """Most names without a plugin's are other people's, so it takes a sign that this one is not."""
    name, names, others = mention.name, known.nearby(mention.kind), mention.others
    if mention.form == "listed":
        names = names if names.isdisjoint(others) else known.names("skill")
        real = sum(other in names for other in others)
        return real >= 2 and real * 3 >= len(others) * 2
    if mention.form == "code":
        return names.issuperset(others) and _is_in_a_family(name, names, -1)
    if mention.form in ("slash", "verb"):
        return _is_in_a_family(name, names, 0) and bool(_renamed_to(name, names))
    close = _renamed_to(name, names)
    if f"-{name}-" in f"-{known.folder.folder_name}-":
        return False  # its own name for short, or what it makes, as build-index makes index
    if mention.form == "plain" and name in (close or ""):
        return False  # prose may shorten a name
    return bool(close) or _is_in_a_family(name, names, 0)


def _renamed_to(name: str, names: frozenset[str]) -> str | None:
    """A name with words added at one end, or with a few letters changed."""
    longer = sorted(one for one in names if name in one and f"-{name}-" in f"-{one}-")
    if longer:
        return min(longer, key=len)
    # Comparing is slow, and a near name starts or ends alike.
    start, end = name[:3], name[-3:]
    return _nearest(name, (one for one in names if one[:3] == start or one[-3:] == end), _NEAR)


def _nearest(name: str, names: Iterable[str], cutoff: float) -> str | None:
    """Among very many names, only its neighbours in the alphabet are compared."""
    ordered = sorted(names)
    if len(ordered) > _MANY_NAMES:
        middle = bisect(ordered, name)
        ordered = ordered[max(middle - _NEIGHBOURS, 0) : middle + _NEIGHBOURS]
    return nearest(name, ordered, cutoff)


def _is_in_a_family(name: str, names: frozenset[str], position: int) -> bool:
    """Whether it starts, or ends, with a word that marks the repository's own names."""
    count = _words_at(position, names)[name.split("-")[position]]
    return count >= _FEWEST_IN_A_FAMILY and (position != 0 or count * 5 >= len(names))


@lru_cache(maxsize=16)
def _words_at(position: int, names: frozenset[str]) -> Counter[str]:
    return Counter(name.split("-")[position] for name in names if "-" in name)


def sentences_around(document: Document, mention: NameMention) -> tuple[str, str, str]:
    """Its sentence before and after the name, and the next sentence of the paragraph."""
    text, end = document.text, mention.start + len(mention.written)
    before = _SENTENCE_END.split(text[max(mention.start - _REACH, 0) : mention.start])[-1]
    after, *later = _SENTENCE_END.split(_PARAGRAPH_END.split(text[end : end + _REACH])[0])
    return before, after, "".join(later[:1])


def is_a_claim(folder: Folder, document: Document, mention: NameMention) -> bool:
    """Whether the text relies on the name, and does not only show it or tell its history."""
    from skillsmith.drift import wording
    from skillsmith.drift.link_evidence import not_kept_current
    from skillsmith.drift.passage import passage_at
    from skillsmith.structure.instructions import instructions

    if folder.is_sample(folder.relative(document.path)) or not_kept_current(folder, document):
        return False
    passage = passage_at(document, document.at(mention.start, len(mention.written)))
    if passage is None or passage.block.kind == "html" or wording.marked_wrong(passage):
        return False
    is_data = passage.block.info not in ("", "text", "bash", "sh", "markdown", "md")
    if is_data and mention.form != "call":
        return False
    # In a block of output, a name stands amid other words; one that is run starts its line.
    is_output = passage.block.kind == "code" and re.search(r"\w.* ", passage.before)
    if is_output and mention.form == "slash" and passage.block.info in ("", "text"):
        return False
    if any(wording.contrary(passage, "example", "output", "optional", "past", "absent")):
        return False
    before, after, following = sentences_around(document, mention)
    title = "".join(heading.title for heading in islice(passage.headings(), 1) if heading.level > 1)
    if mention.form != "call" and says("absent", f"{title} {before} {after}"):
        return False
    if not mention.plugin and _SOURCE_IN_BRACKETS.match(after):
        return False
    namesake = f"{mention.plugin}@"
    texts = (other.text for other in folder.documents) if mention.plugin and folder.entry else ()
    if any(namesake in text and "upstream" in text.lower() for text in texts):
        return False  # the skill builds on somebody else's plugin of the same name
    if not mention.plugin and says("elsewhere", f"{before} {after} {following}"):
        return False
    return document in instructions(folder)
