"""The words that a build adds around an author's text, by language."""

import re
from collections.abc import Mapping
from itertools import accumulate
from pathlib import Path

from skillsmith.core.errors import Problem, SkillsmithError, SourceError
from skillsmith.core.location import Location, display_path
from skillsmith.core.suggest import listed
from skillsmith.parsing.yaml.nodes import Scalar
from skillsmith.source.reader import Reader
from skillsmith.workspace.bundled import TEMPLATES

Locale = Mapping[str, str]

OWN_FOLDER = "templates/locales"

_SHIPPED = TEMPLATES / "locales"
_SPLIT_ONLY = "topic"
_SLOT = re.compile(r"\{(\w+)\}")


def say(locale: Locale, key: str, **values: str) -> str:
    return _SLOT.sub(lambda slot: values[slot[1]], locale[key])


def load_locale(
    lang: str, project: Path, wanted_by: Location | None = None, *, split: bool = False
) -> Locale:
    """The shipped words, overlaid with the project's. `pt-BR` falls back on `pt`."""
    problems: list[Problem] = []
    english = _read(_SHIPPED / "en.yaml", None, problems)
    words: dict[str, str] = {}
    for path in locale_files(lang, project):
        words |= _read(path, english, problems)
    needed = [key for key in english if split or key != _SPLIT_ONLY]
    if not problems and (missing := [key for key in needed if key not in words]):
        target = display_path(project / OWN_FOLDER / f"{lang}.yaml")
        sample = "".join(f'\n  {key}: "{english[key]}"' for key in missing)
        shipped = listed(sorted(path.stem for path in _SHIPPED.glob("*.yaml")), most=20)
        message = (
            f"the generated words for {lang} are missing (skillsmith ships {shipped});"
            f" translate these lines into {target}:{sample}"
        )
        if wanted_by is None:
            raise SkillsmithError(message)
        problems.append(Problem(wanted_by, message))
    if problems:
        raise SourceError(problems)
    return words


def locale_files(lang: str, project: Path) -> list[Path]:
    """The files that have words for the language, in the order in which they are overlaid."""
    tags = accumulate(lang.split("-"), "{}-{}".format)
    folders = dict.fromkeys((_SHIPPED, project / OWN_FOLDER))
    return [path for tag in tags for f in folders if (path := f / f"{tag}.yaml").exists()]


def _read(path: Path, english: Locale | None, problems: list[Problem]) -> dict[str, str]:
    reader = Reader(path, problems)
    reader.check_format()
    found = reader.fields(reader.root, "the generated words", english and [*english, "format"])
    found.pop("format", None)
    words = {}
    for key, node in found.items():
        reader.prose(node, key, may_be_empty=True)
        words[key] = node.text if isinstance(node, Scalar) else ""
        slots = set(_SLOT.findall(english[key])) if english else None
        if slots is not None and set(_SLOT.findall(words[key])) != slots:
            wanted = " and ".join(f"{{{slot}}}" for slot in sorted(slots)) or "nothing in braces"
            reader.report(node, f"{key} must hold {wanted}")
    return words
