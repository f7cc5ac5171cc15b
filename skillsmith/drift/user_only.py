"""Instructions to start a skill that only the user may start."""

import re
from collections.abc import Iterator

from skillsmith.drift.name_mentions import NameMention
from skillsmith.drift.names import is_a_claim, mentioned_names, sentences_around
from skillsmith.hosts.keys import SWITCHED_ON, USER_ONLY
from skillsmith.parsing.frontmatter import Frontmatter, read_frontmatter
from skillsmith.parsing.markdown.document import Document
from skillsmith.structure.catalog import catalog
from skillsmith.structure.terms import any_of, says
from skillsmith.subjects.folder import Folder


def is_user_only(head: Frontmatter) -> bool:
    return head.text(USER_ONLY).strip().lower() in SWITCHED_ON


def calls_of_user_only_skills(folder: Folder) -> Iterator[tuple[Document, NameMention]]:
    known = catalog(folder)
    for document, mention in mentioned_names(folder):
        if mention.kind != "skill" or mention.name == folder.folder_name:
            continue
        is_ours = mention.plugin or mention.name in known.nearby("skill")
        if not (is_ours and _is_a_call(document, mention)):
            continue
        roots = known.plugin_roots(mention.plugin) if mention.plugin else [known.above[-1]]
        member = next(filter(None, (known.find(mention.name, root) for root in roots)), None)
        text = folder.workspace.text(member.path) if member else ""
        # A document that names the key knows of it, and has its own way around.
        if USER_ONLY not in text or USER_ONLY in document.text[document.body_start :]:
            continue
        if is_user_only(read_frontmatter(text)) and is_a_claim(folder, document, mention):
            yield document, mention


def _is_a_call(document: Document, mention: NameMention) -> bool:
    if mention.form == "listed":
        return False
    before = sentences_around(document, mention)[0].lower()
    # An imperative opens its clause. After "to", "can" or "not", somebody else calls, or nobody.
    order = rf"(?:^|[,:;，]|\bthen|\band|\bmust)[\W\d]*{any_of('call')}(?: the)?(?: skill)?[ `*/]*$"
    is_an_order = mention.form == "call" or re.search(order, before)
    is_a_grant = re.search(r"""["']skill\($""", before)
    # One word in backticks may as well be a function.
    is_a_name = mention.plugin or "-" in mention.name or mention.form != "verb"
    return bool(is_an_order and is_a_name) and not is_a_grant and not says("person", before)
