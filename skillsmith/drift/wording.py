"""Evidence from the words beside a claim, and from the language that they are in."""

from collections.abc import Iterator
from functools import lru_cache

from skillsmith.drift import vocabulary
from skillsmith.drift.decision import Evidence, when
from skillsmith.drift.passage import Passage
from skillsmith.parsing.language import detect_language
from skillsmith.parsing.markdown.document import Document

_CONTRARY = {
    "example": "it is an example",
    "output": "it is an output",
    "optional": "it is optional or planned",
    "past": "it is in the past",
    "absent": "it is said not to exist",
    "foreign": "it is somebody else's",
}


def marked_wrong(passage: Passage) -> Evidence | None:
    if passage.document.path.lower().endswith("changelog.md"):
        return Evidence("excuse", "it stands in a changelog")
    found = passage.says("wrong") or passage.heading_says("wrong")
    return when(found, "excuse", f"it is marked as wrong: {found}")


def contrary(passage: Passage, *meanings: str) -> Iterator[Evidence]:
    """A heading about the past or about plans covers its section, and any other only its list."""
    for meaning in meanings:
        found = passage.says(meaning)
        if not found and meaning in ("past", "optional"):
            found = passage.heading_says(meaning, outer=True)
        elif not found and passage.heads_an_item:
            found = passage.heading_says(meaning)
        if found:
            yield Evidence("contrary", f"{_CONTRARY[meaning]}: {found}")


def no_vocabulary(passage: Passage) -> Evidence | None:
    """A short block does not show its language, so the document's counts too."""
    nearby = detect_language(f"{passage.before} {passage.after}".replace("`", " "), fewest_words=2)
    language = _language_of(passage.document) if nearby == "en" else nearby
    text = f"there is no vocabulary for its language ({language})"
    return when(not vocabulary.covers(language), "no vocabulary", text)


@lru_cache(maxsize=4)
def _language_of(document: Document) -> str:
    return detect_language(document.text[document.body_start :][:10_000], fewest_words=2)
