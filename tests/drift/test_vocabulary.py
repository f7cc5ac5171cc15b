"""Every phrase changes the verdict on some sentence, and none can be left out.

A line of sentences/<language>.txt starts with `quiet` or `fires`, and marks a phrase's words as
⟦one|other⟧. The line is tried with each alternative. Its twin has other words in their place, and
must get the opposite verdict.
"""

import re
from pathlib import Path

import pytest
from drift_skill import drift, sh

from skillsmith.drift import defaults, passage, vocabulary

PARTS = {
    "{path}": "`references/gone.md`",
    "{asset}": "`assets/board.json`",
    "{line}": "python scripts/tool.py stats a --limit 5",
    "{command}": "`python scripts/tool.py stats a --limit 5`",
    "{example}": sh("python scripts/tool.py stats a") + "\n\n",
    "{direct}": "`./scripts/go.sh`",
    "{tool}": "`scripts/tool.py`",
    "{server}": "`scripts/server.py`:",
    "{flag}": "`--limit`",
    "{rows}": "`--max-rows`",
    "{format}": "`--format`",
    "\\n": "\n",
}
MARK = re.compile("⟦(.*?)⟧")
LANGUAGES = sorted(vocabulary.vocabularies())


def cases(language):
    """Whether the sentences of a line fire, those sentences, and their twin."""
    text = Path(__file__).with_name("sentences").joinpath(f"{language}.txt").read_text("utf-8")
    for line in (line for line in text.splitlines() if not line.startswith("#")):
        verdict, _, line = line.partition(" ")
        for name, part in PARTS.items():
            line = line.replace(name, part)
        sentences = [
            MARK.sub(lambda m: m[1].split("|")[0], line[: at.start()] + word + line[at.end() :])
            for at in MARK.finditer(line)
            for word in at[1].split("|")
        ]
        yield verdict == "fires", list(dict.fromkeys(sentences)), MARK.sub("zzz", line)


def test_the_seven_languages_are_covered():
    covered = [language for language in LANGUAGES if vocabulary.covers(language)]
    assert covered == ["de", "en", "es", "fr", "ja", "ko", "zh"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_sentence_differs_from_its_twin(tmp_path, language):
    wrong = []
    for fires, sentences, twin in cases(language):
        wrong += [text for text in sentences if bool(drift(tmp_path, text)) != fires]
        wrong += [twin] * (bool(drift(tmp_path, twin)) == fires)
    assert not wrong, "\n".join(map(repr, wrong))


def without_one_word(phrases):
    """Each list of phrases that lacks one alternative, or a phrase that has none."""
    for index, phrase in enumerate(phrases):
        slots, others = phrase.split(), phrases[:index] + phrases[index + 1 :]
        if "|" not in phrase:
            yield max(slots, key=lambda slot: (slot not in ("NAME", "…"), len(slot))), others
        for at, words in enumerate(slot.split("|") for slot in slots):
            for word in words if len(words) > 1 else ():
                rest = "|".join(other for other in words if other != word)
                yield word, [*others, " ".join([*slots[:at], rest, *slots[at + 1 :]])]


def reload_phrases():
    for cached in (
        vocabulary._phrases,
        vocabulary.find,
        vocabulary.expression,
        passage._members,
        defaults._phrase,
    ):
        cached.cache_clear()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_phrase_is_needed(tmp_path, language):
    expected = [(text, fires) for fires, sentences, _ in cases(language) for text in sentences]
    spare = []
    for meaning, scopes in vocabulary.vocabularies()[language].items():
        for scope, phrases in list(scopes.items()):
            try:
                for word, scopes[scope] in without_one_word(phrases):
                    reload_phrases()
                    users = ((text, fires) for text, fires in expected if word in text.lower())
                    if all(bool(drift(tmp_path, text)) == fires for text, fires in users):
                        spare.append(f"{meaning}.{scope}: {word}")
            finally:
                scopes[scope] = phrases
                reload_phrases()
    assert not spare, ", ".join(spare)
