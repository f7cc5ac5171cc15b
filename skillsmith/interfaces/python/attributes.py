"""The value of `owner.name`."""

from dataclasses import replace

from skillsmith.interfaces.python.definitions import Class, Function, Instance, Method, Module
from skillsmith.interfaces.python.operations import escape
from skillsmith.interfaces.python.trace import Model, Trace
from skillsmith.interfaces.python.values import UNKNOWN, Argv, External

_KNOWN = {"sys.argv": Argv(0), "typing.TYPE_CHECKING": False}
_REGISTERS = {"add_argument", "add_parser", "add_subparsers", "add_command", "add_typer"}


def attribute(owner: object, name: str, trace: Trace) -> object:
    if isinstance(owner, Model):
        trace.effects += 1
        found = _member(owner.instance, name) if owner.instance else UNKNOWN
        if isinstance(found, Method) and found.owner is owner.instance:
            # An override mostly calls its base, so the model stands in for it.
            is_override = name in _REGISTERS or name.startswith(("parse_", "command", "group"))
            found = UNKNOWN if is_override or name == "main" else replace(found, owner=owner)
        return owner.attribute(name) if found is UNKNOWN else found
    if isinstance(owner, External):
        return _KNOWN.get(full := f"{owner.name}.{name}", External(full))
    if isinstance(owner, Module):
        return owner.scope.names.get(name, UNKNOWN)
    if isinstance(owner, Instance | Class):
        return _member(owner, name)
    if isinstance(owner, Function):
        return owner.name if name == "__name__" else UNKNOWN
    if isinstance(owner, str | list | dict | Argv):
        return Method(owner, name)
    if isinstance(owner, Method):
        escape(owner, f"uses the parser's {owner.name} attribute")
    if name in _REGISTERS:
        trace.miss(name, trace.here(f"calls {name}() on a parser that skillsmith cannot find"))
    return UNKNOWN


def _member(owner: Instance | Class, name: str) -> object:
    if isinstance(owner, Instance) and name in owner.names:
        return owner.names[name]
    kind = owner.of if isinstance(owner, Instance) else owner
    found = kind.find(name)
    if not isinstance(found, Function) or found.binding == "staticmethod":
        return found
    if found.binding == "property":
        escape(owner)
        return UNKNOWN
    if found.binding == "classmethod":
        return Method(kind, name, found)
    return Method(owner, name, found) if isinstance(owner, Instance) else found
