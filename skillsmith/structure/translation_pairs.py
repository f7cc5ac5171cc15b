"""Pairs hand-kept translations with their sources, by the language tags in their paths."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from skillsmith.core.patterns import pattern
from skillsmith.parsing.frontmatter import NOTICE
from skillsmith.parsing.markdown.outline import outline
from skillsmith.subjects.folder import MARKDOWN, Folder, once_per_folder

# Each language, with the regions and scripts that may follow it besides its own two letters.
_LANGUAGES = {
    language: {language, *regions}
    for language, *regions in (
        entry.split("-")
        for entry in """ar-sa bg bn-bd ca cs-cz da-dk de-at-ch el-gr en-us-gb es-mx-419 fa-ir fi
        fr-ca he-il hi-in hu id it ja-jp ko-kr nb-no nl no pl pt-br ro ru sk sv-se th tr uk-ua
        ur-pk vi-vn zh-cn-tw-hk-sg-hans-hant""".split()
    )
}
# Countries and other short forms that people write for a language.
_ALIASES = dict.fromkeys(("cn", "tw", "chs", "cht", "zhs", "zht"), "zh")
_ALIASES |= {"jp": "ja", "kr": "ko", "br": "pt", "ptbr": "pt", "ua": "uk", "vn": "vi"}
_LOCALE_FOLDERS = ("docs", "i18n", "l10n", "lang", "locale", "locales", "translations")
_FOREIGN_LETTERS = pattern(r"[^\W\d_\0-\x7f]+")
_WORD = pattern(r"[^\W\d_]+")
_FEWEST_WORDS = 10
_MOST_SHARED = 0.1
_SAMPLE = 3000
_LEAST_FOREIGN = 0.02


class Pair(NamedTuple):
    source: str
    translation: str
    lang: str
    """The translation's, such as de or zh-TW."""
    is_certain: bool
    """Whether the path alone shows it. `timeseries-de` may be about something else than German."""


class _Tag(NamedTuple):
    rest: str
    lang: str
    region: str
    is_certain: bool


@once_per_folder
def translation_pairs(tree: Folder) -> list[Pair]:
    """The Markdown files that translate another. Those that skillsmith generates are left out."""
    return confirmed(tree, pair_names(tree.own))


def confirmed(tree: Folder, pairs: list[Pair]) -> list[Pair]:
    """Those of the pairs by name that are hand-kept translations."""
    entries = (p.translation for p in pairs if p.translation.rpartition("/")[2] == "SKILL.md")
    generated = tuple(
        name.removesuffix("SKILL.md") for name in entries if NOTICE in (tree.text(name) or "")[:200]
    )
    return [
        pair
        for pair in pairs
        if not pair.translation.startswith(generated)
        and not tree.files[pair.translation].link
        and (pair.is_certain or is_translated(tree, pair))
    ]


def pair_names(names: Iterable[str]) -> list[Pair]:
    """From the paths alone. The source is the file without a tag, or else the English one."""
    documents = [name for name in names if name.endswith(MARKDOWN)]
    known = set(documents)
    tagged = {name: found for name in documents if (found := _untagged(name))}
    english = {plain[0]: name for name, (plain, tag) in tagged.items() if tag.lang == "en"}
    pairs = []
    for name, (plain, tag) in tagged.items():
        source = next((one for one in plain if one in known), english.get(plain[0], name))
        if source != name:
            pairs.append(
                Pair(source, name, tag.lang + tag.region, tag.is_certain or source in tagged)
            )
    return pairs


def is_translated(tree: Folder, pair: Pair) -> bool:
    """Whether the two files' prose is in different languages."""
    from skillsmith.parsing.language import detect_language

    source, translation = (_sample(tree, name) for name in pair[:2])
    few, many = sorted(map(_foreign_share, (source, translation)))
    # This also tells the languages that detect_language does not know, such as Turkish.
    if many > max(_LEAST_FOREIGN, 10 * few):
        return True
    # In a short text, one common word of the language that the path names is enough.
    found = detect_language(translation, fewest_words=1)
    found = found if found == pair.lang[:2] else language_of(tree, pair.translation)
    if found != language_of(tree, pair.source):
        return True
    known, words = (_WORD.findall(outline(text).prose.lower()) for text in (source, translation))
    shared = sum(map(set(known).__contains__, words))
    return min(len(known), len(words)) >= _FEWEST_WORDS and shared < _MOST_SHARED * len(words)


def language_of(tree: Folder, name: str) -> str:
    from skillsmith.parsing.language import detect_language

    return tree.remember(("language", name), lambda: detect_language(_sample(tree, name)))


def _sample(tree: Folder, name: str) -> str:
    document = tree.document(name)
    return document.text[document.body_start :][:_SAMPLE] if document else ""


def _foreign_share(text: str) -> float:
    return 0 if text.isascii() else sum(map(len, _FOREIGN_LETTERS.findall(text))) / len(text)


def without_tags(path: str) -> str:
    """A path or name as it would be in any language."""
    tags = ((step, _tag(step)) for step in path.split("/"))
    return "/".join(filter(None, (tag.rest if tag else step for step, tag in tags)))


def _untagged(name: str) -> tuple[list[str], _Tag] | None:
    """The paths that a file's source may have, and the file's first tag."""
    stem, _, suffix = name.rpartition(".")
    steps = stem.split("/")
    tags = [(place, tag) for place, step in enumerate(steps) if (tag := _tag(step))]
    if not tags:
        return None
    first = next((tag for _, tag in tags if tag.is_certain), tags[0][1])
    own = [(place, tag) for place, tag in tags if tag.lang == first.lang]
    for place, tag in own:
        steps[place] = tag.rest
    if not steps[-1]:
        return None  # locales/de.md holds words for German, and translates no other file
    paths = [steps]
    if (place := own[0][0]) and steps[place - 1].lower() in _LOCALE_FOLDERS:
        paths.append(steps[: place - 1] + steps[place:])
        first = first._replace(is_certain=first.is_certain or not steps[place])
    return ["/".join(filter(None, path)) + f".{suffix}" for path in paths], first


@lru_cache(maxsize=8192)
def _tag(step: str) -> _Tag | None:
    """The language tag that a file's stem or a folder's name is, or ends in."""
    words = step.lower().replace("_", "-").replace(".", "-").rsplit("-", 2)
    is_regional = len(words) > 1 and words[-1] in _LANGUAGES.get(words[-2], ())
    lang = words[-2] if is_regional else _ALIASES.get(words[-1], words[-1])
    if lang not in _LANGUAGES:
        return None
    before = step[: -len("-".join(words[-1 - is_regional :]))]
    region = f"-{words[-1].upper() if len(words[-1]) == 2 else words[-1].title()}" * is_regional
    return _Tag(before[:-1], lang, region, is_regional or before[1:].endswith("."))
