"""The word that starts a Mermaid diagram."""

import re

from skillsmith.core.suggest import nearest
from skillsmith.structure.samples.flaw import Flaw
from skillsmith.structure.terms import terms

_NEAR = 0.85


def diagram_flaw(text: str) -> Flaw | None:
    """Only a near miss counts, since Mermaid gains new kinds and samples may be fragments."""
    first = re.match(r"\s*(?:%%.*\s*)*([A-Za-z][\w-]*)(?: [A-Z]{2})?[ \t]*\n", text)
    if not first or first[1].startswith(tuple(terms("mermaid"))):
        return None
    word = first[1]
    meant = nearest(word, terms("mermaid"), _NEAR) or nearest(f"{word}-beta", terms("mermaid"), 1)
    if not meant:
        return None
    message = f"Mermaid 11 has no diagram called {word}, and shows an error; did you mean {meant}?"
    return Flaw(first.start(1), len(word), message)
