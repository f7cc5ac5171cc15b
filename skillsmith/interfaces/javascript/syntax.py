"""The first syntax error of a JavaScript or TypeScript file."""

import re

from skillsmith.interfaces.javascript.grammar import parse_script
from skillsmith.parsing.syntax_tree import Node, masked, text_of

# The grammars refuse these in some valid places, where they take a plain name of the same length.
_READ_AS_NAME = r"""(?x)
      \bimport\(\s*["'][^"'\n]{1,200}["']\s*\)                 # as a type
    | \b(?:abstract|in\w{0,40}|symbol|object)(?=\??:)          # as a key or a label
    | \b(?:class|for)(?==["'{])                                # as a JSX attribute
    | \bunique\b(?!\s+symbol) | \busing\b(?![ ]+[\w$])         # as a variable
    | (?<!\\)\\[ux](?![\da-fA-F]{2}|\{)                        # in String.raw`C:\users`
"""
# The grammars refuse these valid constructs, and may blame a place far away from them.
_NOT_CHECKED = r"""(?xm)
      \bimport(?:\s+(?:defer|source)\s+[\w*]|\.(?:defer|source)\()
    | \bfrom\s*["'][^"'\n]{1,200}["']\s*(?:with|assert)\s*\{   # attributes of a re-export
    | \bexport\s+(?:type\s*\*|default\s+abstract\s+class\s*\{)
    | \baccessor\s+\#?\w+\s*[=;:\n]
    | \bfor\s*(?:await\s*)?\(\s*(?:await\s+)?using\b
    | [<,]\s*(?:in\s+out|in|out)\s+[A-Z]\w*\s*(?:[,>=]|extends) # variance of a type parameter
    | \w<[^/`\n]{1,80}>` | >\?\.\( | \w<<[A-Z]>                # type arguments of a tag or a call
    | \}\)\s*=>\s*void\s*[;\n]                                 # a pattern in a function type
    | ^[ \t]*(?:global\s*\{|static\s+\[\w+:|@\(|<\w+>\()
    | @flow\b | ^\#(?:target|include)                          # Flow, and Adobe's ExtendScript
"""
_PLACEHOLDER = r"\{\{ ?[\w.]+ ?\}\}|\{% |<%[=-]"
_CLOSERS = {"(": ")", "[": "]", "{": "}", "${": "}"}


def syntax_error(path: str, text: str) -> tuple[int, str] | None:
    """The character offset of the first error, and what is wrong there."""
    root = parse_script(path, text)
    if root and root.has_error:
        # The grammars refuse a bare `&` in JSX. `|` is valid wherever `&` is.
        root = parse_script(path, masked(text, _READ_AS_NAME, "x").replace("&", "|"))
    if root is None or not root.has_error or re.search(_NOT_CHECKED, text):
        return None
    error = _describe(root, text)
    line = error and text[text.rfind("\n", 0, error[0]) + 1 :].partition("\n")[0]
    return None if line and re.search(_PLACEHOLDER, line) else error


def _describe(node: Node, text: str) -> tuple[int, str] | None:
    while inner := next((child for child in node.children if child.has_error), None):
        if inner.is_missing and inner.type == "!":
            # How the grammars get past type arguments before a template, as in sql<Row>`...`.
            return None
        node = inner
    if not node.is_error:
        missing = "a name or value" if node.is_named else f"`{node.type}`"
        return node.end_byte, f"{missing if node.is_missing else '`;`'} is missing"
    if opener := _unclosed(node):
        return opener.start_byte, f"`{opener.type}` is never closed"
    shown = text_of(node, text).partition("\n")[0][:30].strip()
    return node.start_byte, f"unexpected `{shown}`"


def _unclosed(error: Node) -> Node | None:
    """The last opening bracket without a partner, if the error runs to the end of the file."""
    openers: list[Node] = []
    for child in error.children:
        if child.type in _CLOSERS:
            openers.append(child)
        elif openers and child.type == _CLOSERS[openers[-1].type]:
            openers.pop()
    is_last = error.parent is None or (error.parent.type == "program" and not error.next_sibling)
    return openers[-1] if openers and is_last else None
