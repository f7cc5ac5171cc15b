"""The state of the translations, for people and for programs."""

import difflib
import json
import shlex
from itertools import groupby
from typing import Any

from skillsmith.core.location import display_path
from skillsmith.core.suggest import counted, listed
from skillsmith.i18n.faults import shortfall
from skillsmith.i18n.filled import VERSION
from skillsmith.i18n.po import fingerprint
from skillsmith.i18n.status import Status, Task

_STATES = ("current", "stale", "missing")
_LABEL_WIDTH = 15


def render_json(status: Status) -> str:
    data = {
        "version": VERSION,
        "coverage": [
            {"skill": skill, "lang": lang, **{s: count[s] for s in _STATES}, "total": count.total()}
            for (skill, lang), count in status.coverage.items()
        ],
        "units": [_unit(task) for task in status.tasks],
        "orphans": [
            {
                "skill": orphan.skill,
                "lang": orphan.lang,
                "key": orphan.key,
                "file": display_path(orphan.location.path),
                "line": orphan.location.line,
            }
            for orphan in status.orphans
        ],
    }
    return json.dumps(data, ensure_ascii=False, indent=2) + "\n"


def _unit(task: Task) -> dict[str, Any]:
    item, found = task.item, task.item.translation
    return {
        "skill": item.source.name,
        "lang": item.lang,
        "id": found.unit.id,
        "state": found.state,
        "file": display_path(item.file),
        "key": None if found.unit.file else found.key,
        "line": found.entry.location.line if found.entry and not found.unit.file else None,
        "source_lang": found.unit.lang,
        "source_file": display_path(found.unit.location.path),
        "old_source": task.old_source,
        "new_source": found.unit.text,
        "translation": found.text or None,
        "stamp": fingerprint(found.text),
        "notes": task.notes,
        "accept": _accept_command(task),
    }


def _accept_command(task: Task) -> str:
    item = task.item
    unit_id, skill = shlex.quote(item.translation.unit.id), shlex.quote(item.source.name)
    return f"skillsmith i18n accept {unit_id} --lang {item.lang} --skill {skill}"


def render_text(status: Status) -> str:
    if not status.coverage:
        return "Nothing is translated; `skillsmith i18n sync --lang TAG` starts a language."
    stale = [task for task in status.tasks if task.item.translation.state == "stale"]
    missing = [task.item for task in status.tasks if task.item.translation.state == "missing"]
    blocks = [_table(status), *map(_stale, stale)]
    blocks += [
        f"missing in {display_path(file)}: {listed(item.translation.unit.id for item in items)}"
        for file, items in groupby(sorted(missing, key=lambda i: i.file), key=lambda i: i.file)
    ]
    blocks += [f"no source: {orphan.key} at {orphan.location}" for orphan in status.orphans]
    if not status.tasks:
        return "\n\n".join([*blocks, "Every translation is current."])
    total = f"{counted(len(stale), 'unit')} stale, {len(missing):,} missing."
    if any(item.translation.entry is None for item in missing):
        total += " `skillsmith i18n sync` adds the entries to fill in."
    return "\n\n".join([*blocks, total])


def _table(status: Status) -> str:
    rows = [("skill", "lang", "current", "", "stale", "missing")]
    for (skill, lang), count in status.coverage.items():
        done, total = count["current"], count.total()
        current, percent = f"{done}/{total}", f"{100 * done // total}%"
        rows.append((skill, lang, current, percent, str(count["stale"]), str(count["missing"])))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    formats = [f"{side}{width}" for side, width in zip("<<>>>>", widths, strict=True)]
    return "\n".join("  ".join(map(format, row, formats)) for row in rows)


def _stale(task: Task) -> str:
    found = task.item.translation
    fields = {
        "old source": task.old_source or "(not on record)",
        "new source": found.unit.text,
        "translation": found.text,
    }
    if found.unit.file:
        fields["new source"] = f"the file {display_path(found.unit.file)}"
        fields["translation"] = f"the file {display_path(task.item.file)}"
        if task.old_source:
            old, new = task.old_source.splitlines(), found.unit.text.splitlines()
            fields["old source"] = "in git history"
            diff = list(difflib.unified_diff(old, new, n=1, lineterm=""))
            fields["changes"] = "\n".join(diff[2:])
    if task.old_source == found.unit.text:
        fields = {label: fields[label] for label in ("new source", "translation")}
    if short := shortfall(found.unit, found.text):
        fields["fault"] = short
    fields["when right"] = _accept_command(task)
    indent = "\n" + " " * _LABEL_WIDTH
    lines = [f"stale: {task.item} at {found.location}"]
    for label, text in fields.items():
        lines.append(f"  {label}:".ljust(_LABEL_WIDTH) + text.replace("\n", indent))
    return "\n".join(lines)
