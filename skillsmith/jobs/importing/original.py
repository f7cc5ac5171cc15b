"""Reads a hand-written skill without losing anything, or refuses it with the cause."""

import os
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from skillsmith.build.manifest import folder_digest
from skillsmith.build.render import MAX_FILE_BYTES
from skillsmith.core.errors import Refusal
from skillsmith.core.suggest import listed
from skillsmith.jobs.importing.generators import generator_notices
from skillsmith.parsing.frontmatter import NOTICE, Frontmatter, FrontmatterFault, read_frontmatter
from skillsmith.parsing.yaml import nodes
from skillsmith.parsing.yaml.emit import as_written, quote
from skillsmith.workspace.checkout import PLACEHOLDER, Checkout
from skillsmith.workspace.contents import Content, Contents, Limits, is_workspace, read_contents
from skillsmith.workspace.ignore import ignored_among
from skillsmith.workspace.textfile import Unreadable, decode, read_bytes

LINE_END = re.compile(r"(?<=\n)|(?<=\r)(?!\n)")

_LIMITS = Limits(files=20_000, size=5 * MAX_FILE_BYTES)
_VALUE = re.compile(r"([^\s#].*(?:\n+[ \t]+[^\s#].*)*)")
_STATES = {
    "absent": "has no frontmatter; start it with a name and a description between two --- lines",
    "late": "has text above its frontmatter; move that text below it",
    "unclosed": "never closes its frontmatter; end it with a --- line",
}


@dataclass(frozen=True)
class Original:
    root: Path
    name: str | None
    description: str
    frontmatter: Mapping[str, Any]
    """The other keys."""
    comments: Mapping[str, list[str]]
    """The frontmatter's comments, by the top-level key that each is above or inside."""
    body: str
    """With its own line endings."""
    files: Mapping[str, Content]
    digest: str
    left_out: tuple[str, ...]
    notices: tuple[str, ...]


def read_original(root: Path, entry: str, bounds: Collection[Path], checkout: Checkout) -> Original:
    for link in (link for link in checkout.placeholders if link.is_relative_to(root)):
        raise Refusal(f"{link.relative_to(root).as_posix()} {PLACEHOLDER}")
    try:
        read_bytes(root / entry)
    except Unreadable as error:
        raise Refusal(f"{entry} {error}") from None
    contents = read_contents(root, bounds, is_workspace, _LIMITS)
    data = contents.files.pop(entry).data
    decoded = decode(data)
    if decoded.encoding:
        raise Refusal(f"{entry} is saved in {decoded.encoding}; save it as UTF-8")
    found = read_frontmatter(decoded.text)
    blank_above = not decoded.text[: found.start].strip().removesuffix("---")
    if found.state != "present" and not (found.state == "late" and blank_above):
        raise Refusal(f"{entry} {_STATES[found.state]}")
    head = decoded.text[: found.body_start]
    lines = LINE_END.split(data.decode("utf-8-sig"))
    body = "".join(lines[head.count("\n") :]) if head.endswith("\n") else ""
    head, found, quoted = _repaired(head, entry)
    values = as_written(found.root, legacy=True) if found.root else {}
    _check_keys(found)
    notices = [f"the value of {key} was not valid YAML, and is now quoted text" for key in quoted]
    comments = _comments(head, found)
    if comments:
        notices.append("the frontmatter's comments are kept in the source, and not built")
    if any("skillsmith: ignore" in line for lines in comments.values() for line in lines):
        advice = "ignore the rule under [[overrides]] in the settings"
        notices.append(f"a `skillsmith: ignore` comment stops working there; {advice}")
    remarks = [line for lines in comments.values() for line in lines]
    notices += generator_notices(remarks, body, contents.files)
    if not found.text("description").strip():
        raise Refusal(f"{entry} has no description; write one into its frontmatter")
    files = {
        path: content._replace(mode=checkout.mode(root / path, content.mode))
        for path, content in contents.files.items()
    }
    if not checkout.has_modes and (runs := [p for p in files if root / p in checkout.executable]):
        advice = "add the source's copies with `git add --chmod=+x`"
        notices.append(f"git sees no exec bits here (core.fileMode); {advice}: {listed(runs)}")
    return Original(
        root=root,
        name=found.text("name").strip() or None,
        description=found.text("description"),
        frontmatter={k: v for k, v in values.items() if k not in ("name", "description")},
        comments=comments,
        body=body,
        files=files,
        digest=folder_digest(root),
        left_out=tuple(contents.left_out),
        notices=(*notices, *_file_notices(root, contents)),
    )


def link_bounds(root: Path, *homes: Path) -> list[Path]:
    """The folders that a skill's symlinks may point into; not the user's whole home folder."""
    repository = next((f for f in root.parents if os.path.lexists(f / ".git")), root)
    around = [home for home in (repository, *homes) if root.is_relative_to(home)]
    return [root, *(home for home in around if not Path.home().is_relative_to(home))]


def _repaired(head: str, entry: str) -> tuple[str, Frontmatter, list[str]]:
    """Quote the values that lenient hosts read as text, such as one with a bare colon."""
    quoted: list[str] = []
    while (found := read_frontmatter(head)).faults:
        fault = found.faults[0]
        value = _bad_value(head, found, fault)
        if value is None or fault.key is None or fault.key in quoted:
            line = head.count("\n", 0, fault.offset) + 1
            cause = fault.detail
            if fault.cause == "sign":
                cause = f"text that starts with {fault.detail} needs quotes"
            raise Refusal(f"the frontmatter of {entry} cannot be read at line {line}: {cause}")
        text = " ".join(line.strip() for line in value[0].split("\n") if line.strip())
        padding = "\n" * value[0].count("\n")  # later faults keep their line numbers
        head = head[: value.start()] + quote(text) + padding + head[value.end() :]
        quoted.append(fault.key)
    return head, found, quoted


def _bad_value(head: str, found: Frontmatter, fault: FrontmatterFault) -> re.Match[str] | None:
    """Only a value that starts on its key's line is surely meant as text."""
    is_text = fault.cause in ("colon", "sign", "quote")
    node = found.get(fault.key) if fault.key and is_text else None
    return _VALUE.match(head, node.start) if node else None


def _check_keys(found: Frontmatter) -> None:
    for key in ("name", "description"):
        if (value := found.get(key)) is not None and not isinstance(value, nodes.Scalar):
            raise Refusal(f"YAML reads its {key} as {nodes.describe(value)}; put it in quotes")
    for _, node in nodes.descend(found.root) if found.root else ():
        names = [key.text for key, _ in node.pairs] if isinstance(node, nodes.Mapping) else []
        if twice := next((name for name in names if names.count(name) > 1), None):
            raise Refusal(f"its frontmatter has the key {twice} twice; keep one")
        if "<<" in names:
            raise Refusal("its frontmatter merges keys with <<; write them out")


def _comments(head: str, found: Frontmatter) -> dict[str, list[str]]:
    if found.root is None or not found.root.pairs or "#" not in head:
        return {}
    shown = list(head)
    for _, node in nodes.descend(found.root):
        for part in [key for key, _ in node.pairs] if isinstance(node, nodes.Mapping) else [node]:
            if isinstance(part, nodes.Scalar):
                # A block's first line holds its `|` and maybe a comment, but none of its text.
                start = head.find("\n", part.start) if part.style in ("|", ">") else part.start
                shown[start : part.end] = head[start : part.end].replace("#", " ")
    comments: dict[str, list[str]] = {}
    for comment in re.finditer("#.*", "".join(shown)):
        line_start = head.rfind("\n", 0, comment.start()) + 1
        keys = [key for key, _ in found.root.pairs]
        above = [key for key in keys if key.start < comment.start()]
        is_heading = line_start == comment.start() and len(above) < len(keys)
        owner = keys[len(above)] if is_heading or not above else above[-1]
        if not comment[0].startswith(NOTICE) and "yaml-language-server:" not in comment[0]:
            comments.setdefault(owner.text, []).append(comment[0].rstrip())
    return comments


def _file_notices(root: Path, contents: Contents) -> list[str]:
    ignored = ignored_among(str(root), contents.files)
    kinds = {
        "left out, since a copy would not work": contents.left_out,
        "left out, since a source holds no empty folder": contents.empty_folders,
        "copied in place of a symlink": contents.links,
        "copied though git ignores it, so look before you commit": ignored,
    }
    return [f"{what}: {listed(names)}" for what, names in kinds.items() if names]
