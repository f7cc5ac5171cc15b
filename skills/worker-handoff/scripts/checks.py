"""Finds the results of tests, type checks and linters in a report.

A failure counts only where it is a verdict. Reports also speak of the failure that they fixed.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

import phrases
from phrases import any_of
from sections import Line, Section

FAILED_MARK = "[❌✗✘]"
PASSED_MARK = "[✅✓✔☑]"
SUBHEADING = re.compile(r"#{1,6}\s*\S.*|\*\*[^*]+\*\*[:：]?")
ARROW = "(?:→|->)"
# Stands in for a command or a path, whose words are no verdict.
CODE = "\0"
WORD = re.compile(r"[\w./-]+", re.ASCII)
PATH_OR_FLAG = re.compile(r"^--?[a-z]|[a-z][\d_]*[/.]\w")
# The measure word that Chinese sets between a number and what it counts.
COUNTER = r"[^\W\d\x00-\u024f]?"


@dataclass(frozen=True)
class Result:
    """A line that may give a check's result.

    `listed` lines stand in the section for checks. A line is not `certain` if it stands under an
    unknown heading and is a sentence, which may describe the fault that was fixed.
    """

    line: str
    listed: bool
    certain: bool = True


def results(sections: list[Section]) -> list[Result]:
    label = rf"^\W*{any_of('says_tests', 'says_check')}\s*[:|(]"
    found = []
    for section in sections:
        lines = list(_without_history(section.lines))
        if section.part in ("checks", "verification"):
            found += [Result(text, section.part == "checks") for text in _readable(lines)]
            continue
        starts = (n for n, line in enumerate(lines) if SUBHEADING.fullmatch(line.text))
        known = 0 if section.part is None else next(starts, len(lines))
        for line in [] if section.part == "measurements" else lines[:known]:
            marked = _has(rf"^\W*{PASSED_MARK}", line.text) and _is_summary(line.text)
            if not line.fenced and (marked or _has(label, phrases.plain(line.text))):
                found.append(Result(line.text, False))
        for text in _readable(lines[known:]):
            certain = _has(label, phrases.plain(text)) or _is_summary(text)
            if certain or not _has(any_of("says_mended"), text):
                found.append(Result(text, False, certain))
    return found


def _readable(lines: list[Line]) -> list[str]:
    # Pasted output often shows the run before the fix too; the last run stands.
    outcome = rf"{any_of('says_passed', 'says_failed')}|\d\s*{any_of('says_errors')}"
    pasted = [line.text for line in lines if line.fenced and _has(outcome, line.text)]
    return [line.text for line in lines if not line.fenced] + pasted[-1:]


def _is_summary(line: str) -> bool:
    """Whether a line gives a failure as a tool does, as in `pytest: failed` or `2 failed`."""
    subject, failure = any_of("says_tests", "says_check"), any_of("says_failed")
    lead = rf"(?:^|[:|,;(=—–{CODE}]|\s-|{subject}\s(?=\W*\d))\W{{0,8}}"
    count = rf"(?:\d+\s*{COUNTER}\s*(?:{subject}\s*)?)?"
    numbers = rf"\d\s?/\s?\d+\s*{COUNTER}\s*{any_of('says_passed')}|{any_of('says_exit')}\W*[1-9]"
    return _has(f"{lead}{count}{failure}|{FAILED_MARK}|{numbers}", _outcome(line))


def _without_history(lines: list[Line]) -> Iterator[Line]:
    """Leave out the list or the output under a line such as "Before the fix:"."""
    past = False
    for line in lines:
        text = phrases.plain(line.text)
        if not line.fenced and SUBHEADING.fullmatch(line.text):
            text = f"{text.rstrip(':')}:"
        belongs_above = line.fenced or phrases.LIST_MARKER.match(line.text)
        if not line.fenced and (text.endswith(":") or not belongs_above):
            past = text.endswith(":") and _has(any_of("says_earlier"), text)
        if not past:
            yield line


def failed(result: Result) -> bool:
    text = _outcome(result.line)
    failure, success, earlier = any_of("says_failed"), any_of("says_passed"), any_of("says_earlier")
    subject = any_of("says_tests", "says_check")
    lead = rf"(?:^|[:|,;(=—–{CODE}]|\s-|{subject}|\d\s*{COUNTER})\W{{0,8}}"
    end = rf"(?=\s*(?:$|[^\w\s]|\d|{any_of('says_joiner')}|{subject}))"
    pattern = f"{lead}{failure}{end}|{FAILED_MARK}"
    if result.listed:
        pattern += rf"|{failure}\W*$"
    for verdict in re.finditer(pattern, text, re.IGNORECASE):
        before, after = text[: verdict.end()], text[verdict.end() :]
        clause = re.split("[,;(。]", before)[-1] + re.split("[,;(。]", after)[0]
        turned = _has(rf"{any_of('says_joiner', 'says_later')}\s*{success}", after)
        mended = _has(earlier, text) and _has(success, after) and _has(any_of("says_later"), after)
        if not (turned or mended or _has(earlier, clause)):
            return True
    marked = _has(PASSED_MARK, text)
    if (result.listed or marked or _has(rf"^\W*{subject}", text)) and _numbers_show_failure(text):
        return True
    counted_errors = rf"^\W*{subject}.*(?<![\d.])[1-9]\d*\s*{COUNTER}{any_of('says_errors')}"
    return _has(counted_errors, text) and not _has(f"{earlier}|{success}", text)


def _numbers_show_failure(text: str) -> bool:
    """A share such as 9/10 passed with nothing skipped, or a bad exit code and no verdict."""
    success = any_of("says_passed")
    if _has(any_of("says_earlier", "says_not_run"), text):
        return False
    # Node 18/20 is no share, nor are the 401/403 cases beside a verdict of their own.
    shares = re.findall(rf"(\d+)\s?/\s?(\d+)[^\d:,;]{{0,12}}{success}", text, re.IGNORECASE)
    if shares and len(shares) == len(list(re.finditer(success, text, re.IGNORECASE))):
        return int(shares[-1][0]) < int(shares[-1][1])
    check = f"(?:{any_of('says_tests', 'says_check')}|{PASSED_MARK})"
    bad_exit = rf"^\W*{check}.*{any_of('says_exit')}\W*[1-9]"
    return _has(bad_exit, text) and not _has(success, text)


def unclear(result: Result) -> bool:
    """Whether a listed check has none of the three results."""
    text = phrases.plain(result.line)
    names_check = _has(rf"^\W*{any_of('says_tests', 'says_check')}\s*[:|]\s*\S", text)
    nothing = _has(
        any_of("says_not_run", "says_none", "says_zero") + r"|(?<![\d.])0(?![\d.])", text
    )
    return result.listed and names_check and not (nothing or passed(result) or failed(result))


def passed(result: Result) -> bool:
    return _has(any_of("says_passed") + f"|{PASSED_MARK}", _outcome(result.line)) and not failed(
        result
    )


def tests_not_run(found: list[Result]) -> bool:
    tests = [one for one in found if _has(rf"^\W*{any_of('says_tests')}", phrases.plain(one.line))]
    return bool(tests) and all(
        _has(any_of("says_not_run"), one.line) and not passed(one) for one in tests
    )


def _outcome(line: str) -> str:
    """A line without its commands, the state before an arrow, and its counts of zero."""
    failure, verdict = any_of("says_failed"), any_of("says_passed", "says_failed")

    def span(match: re.Match[str]) -> str:
        return match[1] if _has(rf"^[\W\d]*{verdict}", match[1]) else CODE

    text = " ".join(phrases.plain(re.sub("`([^`]+)`", span, line)).split())
    text = WORD.sub(lambda match: CODE if PATH_OR_FLAG.search(match[0]) else match[0], text)
    zero = rf"(?:(?<![\d.])0(?:/\d+)?(?!\.?\d)|{any_of('says_zero')})"
    unit = rf"\s*{COUNTER}\s*(?:{any_of('says_tests', 'says_check')}\s*)?"
    errors, ends = any_of("says_errors"), rf"(?=\s*(?:$|[^\w\s]|{any_of('says_joiner')}))"
    for pattern, replacement in (
        # A runner's count of errors is a count of failures.
        (rf"((?:^|[^\w\s/.-]|{ARROW})\s*\d+\s*{COUNTER}\s*){errors}{ends}", r"\1 failed"),
        (rf"((?:^|[^\w\s])\s*){errors}(?=\s*[:=]\s*\d+{ends})", r"\1failed"),
        (rf"({failure}\s*[:=]\s*)\d+\s*{ARROW}\s*(?=\d)", r"\1"),
        (rf"{failure}(?=[^;]*{ARROW}\s*(?:\d|{verdict}))", ""),
        (ARROW, ":"),
        (rf"{zero}{unit}{failure}|{failure}\s*[:=]?\s*{zero}", ""),
    ):
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    return text


def _has(pattern: str, text: str) -> bool:
    return re.search(pattern, text, re.IGNORECASE) is not None
