#!/usr/bin/env python3
"""Checks the token estimate against the o200k tokenizer, and fits the weights of non-ASCII classes.

Needs `pip install rs-bpe`. Each argument is one group of samples: a folder, searched for Markdown
files and for gettext catalogs (such as /usr/share/locale/ru), which supply text in any script.
"""

import argparse
import statistics
from collections.abc import Iterator
from pathlib import Path

import polib
from rs_bpe.bpe import openai

from skillsmith.core.tokens import WEIGHTS, classes, estimate

SAMPLE_CHARACTERS = 4000
ASCII_CLASSES = set(classes("a 1.a\n"))


def samples(folder: Path) -> Iterator[str]:
    for path in sorted(folder.rglob("*.md")):
        if path.is_file() and len(text := path.read_text("utf-8", "replace")) > 500:
            yield text
    for path in sorted(folder.rglob("*.mo")):
        sentences = [entry.msgstr for entry in polib.mofile(str(path)) if len(entry.msgid) > 50]
        text = "\n".join(" ".join(sentence.split()) for sentence in sentences)
        if not path.name.startswith("iso_"):
            starts = range(0, len(text) - SAMPLE_CHARACTERS, SAMPLE_CHARACTERS)
            yield from (text[start : start + SAMPLE_CHARACTERS] for start in starts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    tokenizer = openai.o200k_base()
    for folder in parser.parse_args().folders:
        texts = list(samples(folder))
        true = [tokenizer.count(text) for text in texts]
        errors = [abs(estimate(text) / count - 1) for text, count in zip(texts, true, strict=True)]
        line = f"{folder.name}: {len(texts)} samples, median error {statistics.median(errors):.1%}"
        counts = classes("\n".join(texts))
        if main_class := max(
            set(counts) - ASCII_CLASSES - {"other"}, key=counts.__getitem__, default=None
        ):
            surplus = sum(true) - sum(map(estimate, texts))
            fitted = WEIGHTS[main_class] + surplus / counts[main_class]
            line += f"; {main_class} weighs {WEIGHTS[main_class]}, and would fit at {fitted:.2f}"
        print(line)


if __name__ == "__main__":
    main()
