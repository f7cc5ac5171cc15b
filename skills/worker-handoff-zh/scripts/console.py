"""What every script needs: UTF-8, the skill's settings and language, and one error boundary."""

from __future__ import annotations

import argparse
import errno
import json
import os
import re
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Callable, NoReturn

SETTINGS_VERSION = 1
BAD_INPUT = 2
INTERRUPTED = 130


class InputError(Exception):
    """Bad input or usage. The message names the cause and the repair."""


@dataclass(frozen=True)
class Settings:
    """The values that the skill's text was built with."""

    lang: str
    params: dict[str, Any]
    tables: dict[str, dict[str, dict[str, Any]]]
    words: dict[str, str]
    source_words: dict[str, str]


@cache
def settings() -> Settings:
    data = _installed("params.json", ("lang", "params", "tables", "words", "source_words"))
    shared = _messages("words", "en") | _messages("words", data["lang"])
    return Settings(
        data["lang"], data["params"], data["tables"], shared | data["words"], data["source_words"]
    )


def _messages(kind: str, lang: str) -> dict[str, str]:
    """The texts that all skills share. A language that has none gets the English ones."""
    by_language = _installed("messages.json", ("words", "argparse"))[kind]
    return dict(by_language.get(lang.partition("-")[0], {}))


@cache
def _installed(name: str, keys: tuple[str, ...]) -> dict[str, Any]:
    # Installers link either the folder or each file, so look beside the link and its target.
    here = Path(__file__)
    candidates = [here.with_name(name), here.resolve().with_name(name)]
    path = next((found for found in candidates if found.is_file()), candidates[0])
    try:
        data = json.loads(path.read_text(encoding="utf-8-sig"))
        if data["version"] != SETTINGS_VERSION:
            raise InputError(f"{path} has version {data['version']}; install the skill again")
        return {key: data[key] for key in keys}
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise InputError(f"{path} is missing or damaged; install the skill again") from error


def word(name: str, /, **values: object) -> str:
    """A text in the skill's language, with each `{key}` filled in once. Other braces stay."""
    return re.sub(
        r"\{(\w+)\}",
        lambda match: str(values.get(match[1], match[0])),
        settings().words[name],
    )


def reason(error: OSError) -> str:
    """Why a file operation failed, in the skill's language where the cause is a common one."""
    name = errno.errorcode.get(error.errno or 0, "")
    return settings().words.get(name) or error.strerror or str(error)


def say(text: str = "") -> None:
    """Print a result. A reader that has gone away changes neither the work nor the exit code."""
    try:
        print(text, flush=True)
    except OSError as error:
        # Windows reports a closed pipe as an invalid argument.
        if error.errno != errno.EPIPE and (sys.platform, error.errno) != ("win32", errno.EINVAL):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def say_json(value: object) -> None:
    say(json.dumps(value, ensure_ascii=False, indent=2))


def warn(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def run(main: Callable[[], int]) -> NoReturn:
    """Exit with the result of `main`, or with 2 and one message when the input is bad."""
    _use_utf8()
    try:
        _translate_argparse(_messages("argparse", settings().lang))
    except InputError as error:
        # A damaged installation has no language.
        warn(f"error: {error}")
        sys.exit(BAD_INPUT)
    try:
        code = main()
    except InputError as error:
        warn(word("error", message=error))
        code = BAD_INPUT
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        warn(word("error", message=place + reason(error)))
        code = BAD_INPUT
    except KeyboardInterrupt:
        code = INTERRUPTED
    sys.exit(code)


def _translate_argparse(texts: dict[str, str]) -> None:
    # argparse passes its own texts through gettext, which it has imported as `_`.
    def translate(text: str) -> str:
        return texts.get(text, text)

    # Older Pythons leave this one text out.
    def describe(error: argparse.ArgumentError) -> str:
        named = translate("argument %(argument_name)s: %(message)s") % vars(error)
        return named if error.argument_name else error.message

    vars(argparse)["_"] = translate
    argparse.ArgumentError.__str__ = describe  # type: ignore[assignment,method-assign]


def _use_utf8() -> None:
    # Arguments and file names are decoded as the interpreter starts, so only a restart mends them.
    if sys.getfilesystemencoding().lower() != "utf-8" and not sys.flags.utf8_mode:
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.argv])
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
