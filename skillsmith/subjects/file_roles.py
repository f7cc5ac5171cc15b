"""What a file of a skill is for, as far as its name shows."""

import posixpath
import re

from skillsmith.core.patterns import pattern

_SAMPLE = pattern(
    r"(?:^|/)(?:assets|templates?|examples?|samples?|fixtures?|evals?|tests?|scaffold|starter)/"
    r"|template|example|sample|skeleton|boilerplate|changelog",
    re.I,
)
_RECORD = pattern(
    r"(?:^|/)(?:\.?changesets?|plans?|designs|specs?|adrs?|decisions|rfcs?|releases|research|archived?|blog)/"
    r"|change-?log|release[-_]?notes|(?:^|/)(?:changes|history|news)\.|\d{4}-\d\d-\d\d",
    re.I,
)
_NOT_WRITTEN_HERE = pattern(
    r"^generated_(?:at|by):|generated\b.{,120}\bdo not edit|do not edit\b.{,120}generated"
    r"|/llms\.txt|^(?:source|source_url|url): [\"']?https?:|\bauto-?generated from\b",
    re.I | re.M,
)
_PERMALINK = pattern(r"\]\(#(?:(?<=\[[#¶\u200b]\]\(#)|(?<=[^!]\[\]\(#))")
_TITLE_WITH_A_BLANK = pattern(r"\s*# [^`\n]*(?:\[[^\]\n]+\](?![(\[])|\{[^}\n]+\})")
_TEST_MATERIAL = pattern(r"(?i)(?:^|/)(?:_*tests?_*|testdata|evals?|[\w-]*fixtures?_*)/")
# What needs no mention: by the start of its name, by its whole name or its end, or by its folder.
_HOUSEKEEPING_STARTS = tuple(
    """. licence license copying notice readme changelog changes contributing credits authors
    third_party third-party code_of_conduct makefile requirements tsconfig conftest test_
    test- selftest skill.""".split()
)
_HOUSEKEEPING_ENDS = tuple(
    """/sources.md /security.md /citation.cff /agents.md /claude.md /gemini.md /package.json
    /meta.json /_meta.json /metadata.json /plugin.json /manifest.json /deno.json /pyproject.toml
    /__init__.py /skillsmith.toml /py.typed /evals.json /hooks.json manifest.yaml
    .d.ts .d.mts .sig .asc .sha256 .lock .lockb -lock.json -lock.yaml ofl.txt""".split()
)
_PAPERWORK = ("SPEC.md", "PROVENANCE.md", "BENCHMARK.md", "skill-card.md", "SKILLCARD.yaml")
_HOUSEKEEPING_FOLDERS = frozenset(
    "test tests __tests__ eval evals evaluations fixtures expected_outputs licenses".split()
)
_LEGAL_WORDS = frozenset(
    """legal trademark trademarks copyright disclaimer attribution attributions patents notice
    notices acknowledgement acknowledgements license licence""".split()
)
_UPKEEP_WORDS = frozenset(
    """eval evals evaluation benchmark benchmarks harness baseline acceptance spike todo
    maintainers maintaining fixtures""".split()
)
_GUIDANCE_WORDS = frozenset(
    """reference examples forms format guide advanced patterns troubleshooting workflow workflows
    checklist template usage api tasks capabilities""".split()
)


def is_sample(name: str) -> bool:
    """Whether a file is there to be copied elsewhere or looked at, not to be followed."""
    return name != "SKILL.md" and _SAMPLE.search(name) is not None


def needs_no_mention(name: str) -> bool:
    *folders, base = name.lower().split("/")
    return (
        base.startswith(_HOUSEKEEPING_STARTS)
        or f"/{base}".endswith(_HOUSEKEEPING_ENDS)
        or base.rpartition(".")[0].endswith((".test", "_test", ".spec", ".config", "license"))
        or any(folder in _HOUSEKEEPING_FOLDERS or folder.startswith(".") for folder in folders)
        or is_host_metadata(name)
        or name in _PAPERWORK
    )


def is_maintainers_note(name: str, router: str) -> bool:
    """A plan or a log that neither an agent nor a user is sent to."""
    return is_for_people(name) and not needs_no_mention(name) and name not in router


def is_record(name: str) -> bool:
    """A changelog, a plan or a dated note, which says how things were when it was written."""
    return _RECORD.search(name) is not None


def is_test_material(name: str) -> bool:
    return "/" in name and _TEST_MATERIAL.search(name) is not None


def is_borrowed(name: str) -> bool:
    """A page that is kept as another project wrote it."""
    return (
        re.search(r"(?i)(?:^|/)(?:upstream|vendored)[-_/]|[-_](?:upstream|vendored)/", name)
        is not None
    )


def is_written_elsewhere(text: str) -> bool:
    """Its head says that a program wrote it, or it has the permalinks of a site's page."""
    head = max(500, text.find("\n---", 0, 5000) if text.startswith("---") else 0)
    return bool(_NOT_WRITTEN_HERE.search(text, 0, head) or _PERMALINK.search(text))


def is_to_be_filled_in(text: str) -> bool:
    """A page whose title has a placeholder."""
    return _TITLE_WITH_A_BLANK.match(text, 0, 200) is not None


def is_host_metadata(name: str) -> bool:
    return posixpath.dirname(name) == "agents" and name.endswith((".yaml", ".yml"))


def is_legal_notice(name: str) -> bool:
    stem = posixpath.splitext(posixpath.basename(name))[0]
    words = set(re.split(r"[\W_]+", stem.lower()))
    return words <= _LEGAL_WORDS or bool(stem.isupper() and words & _LEGAL_WORDS)


def is_for_people(name: str) -> bool:
    """A legal notice, or the maintainers' notes and test material."""
    stem = posixpath.splitext(posixpath.basename(name))[0]
    words = set(re.split(r"[\W_]+", stem.lower()))
    # By custom, a name in capitals at the top of a folder is for whoever browses it.
    is_note = stem.isupper() and "/" not in name and not words & _GUIDANCE_WORDS
    is_upkeep = _UPKEEP_WORDS.intersection(re.split(r"[\W_]+", name.lower()))
    return bool(is_legal_notice(name) or is_note or is_upkeep)
