"""Renders the audit report, and puts it after the segments."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

import atomic
import packing
import storage
import summary
from citations import Lookup
from classifier import Verdict, standing
from console import InputError, settings, word
from dossier import PANEL_SPLIT, Dossier, Exchange, flat_records
from markup import block, code, prose
from punctuation import aside, clauses, labelled, series
from records import Finding

# The digest covers the text after the marker, so a later run can tell its own text from an edit.
MARKER = re.compile(rb"\n<!-- audit report 1 sha256:([0-9a-f]{64}) -->\n")
ANY_MARKER = re.compile(rb"\n<!-- audit report (\d{1,9}) ")


def refuse_newer(dossier: Dossier) -> None:
    """The outputs of a later release are neither judged nor replaced."""
    if marker := ANY_MARKER.search(dossier.report, dossier.index.end):
        storage.check_version(dossier.report_path, int(marker[1]))
    try:
        storage.read_stored(dossier.flat_path)
    except storage.VersionError:
        raise
    except InputError:
        pass  # Flat records that are absent or damaged are simply written again.


def is_intact(dossier: Dossier) -> bool:
    """Whether there is an audit report, and nobody has edited it."""
    marker = MARKER.search(dossier.report, dossier.index.end)
    return (
        marker is not None and storage.digest(dossier.report[marker.end() :]) == marker[1].decode()
    )


def write(dossier: Dossier, force: bool) -> None:
    refuse_newer(dossier)
    comparisons = packing.verify(dossier.report, dossier.index, [])
    mismatches = [comparison.text for comparison in comparisons if not comparison.matches]
    if mismatches:
        raise storage.Refusal(clauses(mismatches))
    for path in (dossier.flat_path, dossier.summary_path):
        if storage.same_file(path, dossier.records_path):
            raise InputError(word("would_replace", path=dossier.records_path))
    earlier = MARKER.search(dossier.report, dossier.index.end)
    if earlier and not is_intact(dossier) and not force:
        raise storage.Refusal(word("edited_report", report=dossier.report_path))
    if summary.is_edited(dossier) and not force:
        raise storage.Refusal(word("edited_summary", path=dossier.summary_path))
    kept = dossier.report[: earlier.start()] if earlier else dossier.report
    with atomic.replacing(dossier.report_path) as file:
        file.write(kept + render(dossier))
        atomic.write_json(dossier.flat_path, flat_records(dossier))
        atomic.write_bytes(dossier.summary_path, summary.render(dossier))


def render(dossier: Dossier) -> bytes:
    parts = [
        _lines(_overview(dossier)),
        *(_lines(_evidence(finding, verdict)) for finding, verdict in dossier.judged),
        _lines(_provenance(dossier)),
        *(_exchange(dossier.exchange) if dossier.exchange else []),
        _lines(_closing(dossier)),
    ]
    body = b"\n" + b"\n".join(parts)
    return f"\n<!-- audit report 1 sha256:{storage.digest(body)} -->\n".encode() + body


def standing_of(verdict: Verdict) -> list[str]:
    """What a reader must know besides the class."""
    marks = []
    if verdict.candidate:
        marks.append(word("candidate", fields=series(verdict.missing)))
    if verdict.unresolved:
        marks.append(word("unresolved"))
    return marks


def _lines(lines: Iterable[str]) -> bytes:
    return storage.encode("\n".join(lines) + "\n")


def _item(label: str, text: str, depth: int = 0) -> str:
    return f"{'  ' * depth}- {labelled(label, text)}".rstrip()


def _section(title: str, items: list[str]) -> list[str]:
    return ["", f"## {word(title)}", "", *(items or [word("none")])]


def _texts(values: list[str] | None, absent: str = "missing", as_code: bool = False) -> str:
    if values is None:
        return word(absent)
    return clauses(code(value) if as_code else prose(value) for value in values) or word("none")


def _class(name: str | None) -> str:
    return code(name or "null")


def _headline(finding: Finding, verdict: Verdict) -> str:
    state = series([_class(verdict.class_), *standing_of(verdict)])
    return _item(f"{code(finding.id)} {state}", prose(finding.claim))


def _citation(lookup: Lookup) -> str:
    cited = lookup.citation
    return aside(f"{code(cited.document)} {code(cited.quote)}", prose(lookup.text))


def _overview(dossier: Dossier) -> Iterator[str]:
    yield from (f"# {word('report_title')}", "")
    for key, answer in dossier.answers.items():
        yield _item(word(key), _texts(answer))
    cap = dossier.exchange.log.cap if dossier.exchange else dossier.cap
    shown = prose(str(cap)) if cap else word("missing")
    yield _item(word("cap"), shown if cap == dossier.cap else aside(shown, word("cap_not_agreed")))
    yield from ("", word("caveat"), "")
    for name, row in settings().tables["class"].items():
        yield _item(code(name), row["gloss"])
    yield from _section("findings", [_headline(*pair) for pair in dossier.judged])
    yield from _section(
        "candidates", [_headline(*pair) for pair in dossier.judged if pair[1].candidate]
    )
    yield from ("", f"## {word('evidence')}")


def _evidence(finding: Finding, verdict: Verdict) -> Iterator[str]:
    yield from (f"### {code(finding.id)} {prose(finding.claim)}", "")
    yield _item(_class(verdict.class_), prose(verdict.reason_text))
    if verdict.support:
        yield _item("`source`", "")
        yield from (f"  - {_citation(lookup)}" for lookup in verdict.support)
    else:
        yield _item("`source`", word("missing" if "source" in verdict.missing else "none"))
    yield _item("`location`", _texts(finding.location))
    yield _item("`reproduction`", _texts(finding.reproduction, as_code=True))
    yield from _counterevidence(finding, verdict)
    independence = code(finding.independence) if finding.independence else word("missing")
    yield _item("`independence`", independence)
    yield _item(word("dependencies"), _texts(finding.dependencies, "unknown"), depth=1)


def _counterevidence(finding: Finding, verdict: Verdict) -> Iterator[str]:
    against = finding.counterevidence
    if against is None or against.checked is None:
        search = "missing"
    elif not against.checked:
        search = "did_not_look"
    elif verdict.opposition:
        search = "looked_and_found"
    else:
        search = "missing" if against.citations is None else "looked"
    yield _item("`counterevidence`", word(search))
    if against:
        yield _item(word("would_overturn"), _texts(against.would_overturn), depth=1)
        if against.examined:
            yield _item(word("examined"), _texts(against.examined), depth=1)
    for lookup in verdict.opposition:
        if lookup.record == finding.id:
            yield f"  - {_citation(lookup)}"
        else:
            yield _item(word("opposed_by", id=code(lookup.record)), _citation(lookup), depth=1)


def _provenance(dossier: Dossier) -> Iterator[str]:
    yield from (f"## {word('provenance')}", "", word("provenance_note"), "")
    models = set()
    for segment in dossier.index.segments:
        review = dossier.reviews.get(segment.label)
        model = review.model if review else None
        models.add(model)
        origin = _texts(review.provenance if review else None)
        name = f"{code(segment.label)} {code(segment.source)}"
        yield _item(name, aside(origin, prose(model)) if model else origin)
        if review and not review.raw:
            yield f"  - {word('not_raw', label=code(segment.label))}"
    if len(models) == 1 and None not in models:
        yield from ("", word("single_model"))
    yield from ("", f"### {word('positions')}", "")
    for finding, verdict in dossier.judged:
        facts = [_texts(finding.held_by, as_code=True)]
        if verdict.opponents:
            facts.append(word("opposes", ids=series(map(code, verdict.opponents))))
        if finding.id in dossier.split:
            facts.append(code(PANEL_SPLIT))
        yield _item(f"{code(finding.id)} {code(finding.position.stance)}", " · ".join(facts))
        yield from (_item(code(one.review), code(one.quote), depth=1) for one in finding.origin)
    unrecorded = [
        _item(f"{code(one.review)} {code(one.quote)}", prose(one.reason or ""))
        for one in dossier.set_aside
    ]
    unrecorded += [f"- {prose(str(passage))}" for passage in dossier.coverage.uncovered]
    if unrecorded:
        yield from ("", f"### {word('unrecorded')}", "", *unrecorded)


def _exchange(held: Exchange) -> Iterator[bytes]:
    spent = prose(f"{held.outcome.spent} {held.log.cap.unit}")
    yield _lines([f"## {word('exchange')}", "", labelled(word("spent"), spent)])
    yield _lines([f"### {word('payload')}"])
    yield block(atomic.json_bytes(held.log.payload), "json")
    for reply in held.outcome.replies:
        yield _lines([f"### {word('reply', label=code(reply.label))}"])
        yield block(reply.data)
    changes = []
    for revision in held.revisions:
        if not revision.changed:
            continue
        earlier = _class(revision.before.class_) if revision.before else word("new_record")
        changes.append(
            _item(code(revision.after.id), f"{earlier} → {_class(revision.after.class_)}")
        )
        changes += [_item(word("gained"), _citation(lookup), depth=1) for lookup in revision.gained]
        changes += [_item(word("lost"), _citation(lookup), depth=1) for lookup in revision.lost]
        if revision.completed:
            changes.append(_item(word("completed"), series(map(code, revision.completed)), depth=1))
    yield _lines([f"### {word('revisions')}", "", *(changes or [word("none")])])


def _gap_matters(verdict: Verdict) -> bool:
    """Without support, only a source could change a class, and nothing changes an abstention."""
    if verdict.reason == "abstained":
        return False
    return bool(standing(verdict.support)) or "source" in verdict.missing


def _closing(dossier: Dossier) -> Iterator[str]:
    reason = settings().tables["stop"][dossier.stop]["text"]
    yield from (f"## {word('stop')}", "", labelled(code(dossier.stop), reason))
    questions = []
    for finding, verdict in dossier.judged:
        if not verdict.unresolved:
            continue
        questions.append(_headline(finding, verdict))
        against = finding.counterevidence
        evidence = finding.would_settle
        # What would overturn a refuted claim is no open question: it has been found.
        if not evidence and against and verdict.reason != "refuted":
            evidence = against.would_overturn
        if evidence or not verdict.candidate:
            questions.append(_item(word("would_settle"), _texts(evidence or None), depth=1))
        if verdict.candidate:
            advice = "fill_in" if _gap_matters(verdict) else "gap_may_stay"
            questions.append(f"  - {word(advice, fields=series(map(code, verdict.missing)))}")
    yield from _section("open_questions", questions)
