"""What hooks run: whether the scripts are there, and whether the variables are set."""

import posixpath
import re
from collections.abc import Iterator

from skillsmith.core.finding import Hits, Level
from skillsmith.core.patterns import pattern
from skillsmith.hosts.plugins.formats import load_format
from skillsmith.hosts.plugins.hook_sets import HookSet
from skillsmith.hosts.plugins.hook_shapes import hooks_in, strictest
from skillsmith.hosts.plugins.paths import advice_for
from skillsmith.parsing.command_lines.lexer import split_commands
from skillsmith.subjects.folder import SCRIPTS
from skillsmith.subjects.manifests import joined
from skillsmith.subjects.tree import Tree
from skillsmith.subjects.values import FileValue

_VARIABLE = pattern(r"\$(?:\{(\w+)\}|(\w+))")
_PATH = pattern(r"(?:\$\{?(?P<start>\w+)\}?/)?(?P<rest>[\w.@][\w.@ /-]*)")
_ASKS_FIRST = pattern(r"(?:\[|\btest) +(?:! +)?-[efxrsd] |Test-Path|existsSync|\bcd ")
_ASSIGNMENT = pattern(r"\w+=")
_RUNNERS = frozenset(
    "sh bash zsh source . exec env node bun deno npx tsx uv run python python3 py ruby perl pwsh "
    "powershell".split()
)


def _commands(hooks: HookSet) -> Iterator[tuple[FileValue, str]]:
    keys = {key for host in hooks.hosts for key in load_format(host).hooks.commands}
    for hook in hooks_in(hooks):
        arguments = [f'"{one.text}"' for one in hook.get("args").items()]
        for command in (hook.get(key) for key in sorted(keys)):
            if command.text and not hook.has("cwd"):
                yield command, " ".join([command.text, *arguments])


def _programs(command: str) -> Iterator[str]:
    """The word that each simple command runs, after any interpreter and its options."""
    for words in split_commands(command):
        texts = (word.text for word in words if not _ASSIGNMENT.match(word.text))
        programs = (text for text in texts if text not in _RUNNERS and text[:1] != "-")
        yield next(programs, "")


def _starts(hooks: HookSet) -> set[str | None]:
    """The variables that stand for the set's root, and None if that is the working directory."""
    forms = [load_format(host).hooks for host in hooks.hosts]
    if hooks.kind == "project":
        return {None, *(name for form in forms for name in form.project_root)}
    here = [None] if all(form.runs_in_plugin for form in forms) else []
    return {*here, *(name for form in forms for name in form.plugin_root)}


def direct_scripts(tree: Tree, hooks: HookSet) -> Iterator[tuple[FileValue, str]]:
    """The scripts that hooks run without an interpreter, each with its command."""
    for value, command in _commands(hooks):
        for words in split_commands(command) if "chmod" not in command else ():
            found = _PATH.fullmatch(words[0].text)
            if found and "/" in found[0] and found["start"] in _starts(hooks):
                script = joined(hooks.root, found["rest"])
                if (tree.text(script) or "").startswith("#!"):
                    yield value, script


def missing_scripts(tree: Tree, hooks: HookSet) -> Hits:
    for value, command in _commands(hooks):
        if _ASKS_FIRST.search(command):
            continue
        for found in filter(None, map(_PATH.fullmatch, _programs(command))):
            start, written = found["start"], found["rest"]
            is_script = "/" in written and written.endswith(SCRIPTS) and " " not in written
            path = joined(hooks.root, written)
            if start in _starts(hooks) and (start or is_script):
                if _is_missing(tree, hooks, written):
                    advice = advice_for(tree, hooks.root, path)
                    yield value.hit(f"the hook runs {found[0]}, which does not exist{advice}")
            elif not start and is_script and _is_bundled(tree, hooks, written):
                variable = strictest(hooks).hooks.plugin_root[0]
                found_at = f"the hook looks for {written} in the user's project, where it runs"
                yield value.hit(f"{found_at}; start the path at ${{{variable}}}")


def _is_missing(tree: Tree, hooks: HookSet, written: str) -> bool:
    path = joined(hooks.root, written)
    if tree.exists(path) or tree.workspace.is_git_ignored(tree.path(path)):
        return False
    if hooks.kind == "skill" and hooks.root == posixpath.dirname(hooks.holder.file):
        # A skill outside any plugin may be the source of one, whose root lies further up.
        above = tree.workspace.upwards(tree.path(hooks.root))
        return not any(tree.workspace.find(folder, written) for folder in above)
    # Settings below the root may be a kit, which its user copies to the root of a project.
    return hooks.kind != "project" or not tree.exists(written)


def _is_bundled(tree: Tree, hooks: HookSet, written: str) -> bool:
    """A path from a folder such as `.claude` is meant for the project, whatever else it matches."""
    own = posixpath.dirname(hooks.holder.file) if hooks.kind == "skill" else hooks.root
    is_for_project = joined(written).startswith(".")
    return not is_for_project and tree.exists(joined(own, written))


def unset_variables(hooks: HookSet) -> Hits:
    form = strictest(hooks)
    unset = dict(form.hooks.never_set)
    if hooks.kind == "project":
        names = "|".join(form.hooks.plugin_root)
        unset[names] = "only a plugin's hooks get it, so start the path at the project"
    for value, command in _commands(hooks):
        for name in dict.fromkeys(found[1] or found[2] for found in _VARIABLE.finditer(command)):
            advice = next((unset[names] for names in unset if re.fullmatch(names, name)), None)
            is_handled = re.search(rf'\b{name}(?:=|:?-)|-[nz] +"?\$\{{?{name}\b', command)
            if advice and not is_handled:
                # The command may try the same script in other places too.
                script = re.search(rf"{name}\}}?(/[\w./-]+)", command)
                has_fallback = script and command.count(posixpath.basename(script[1])) > 1
                level: Level | None = (
                    "info" if has_fallback and _ASKS_FIRST.search(command) else None
                )
                yield value.hit(f"{form.title} does not set {name} for this hook; {advice}", level)
