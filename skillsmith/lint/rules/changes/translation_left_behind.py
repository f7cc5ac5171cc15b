"""A change edits a document, and not its hand-kept translation.

Only `--since` runs this rule. Wrapping lines anew is no edit. Where a document has several
translations, those that a change leaves behind share one cause in the text output.

Failing:
    --- SKILL.md
    Greet each guest by name.
    --- SKILL.zh-CN.md
    用名字问候每位客人。
    $ git commit
    --- SKILL.md
    Greet each guest by name, and offer tea.

Repaired:
    --- SKILL.zh-CN.md
    用名字问候每位客人，并奉上茶。
"""

from skillsmith.core.finding import Hit, Hits
from skillsmith.subjects.change import Changeset

SEVERITY = "warning"
SCOPE = "change"


def check(change: Changeset) -> Hits:
    from skillsmith.structure.translation_pairs import confirmed, pair_names

    past = change.past
    pairs = [
        pair
        for pair in pair_names(change.before.files)
        if pair.source in past.edited and pair.translation not in past.edited
    ]
    for pair in confirmed(change.before, pairs):
        source, behind = past.present_name(pair.source), past.present_name(pair.translation)
        if not (source and behind and (change.covers(source) or change.covers(behind))):
            continue
        if _words(change.before.text(pair.source)) != _words(change.after.text(source)):
            found = f"{source} changed since {change.ref}, and its translation {behind} did not"
            yield Hit(change.after.at(behind), f"{found}; translate the change", cause=source)


def _words(text: str | None) -> str:
    return "".join((text or "").split())
