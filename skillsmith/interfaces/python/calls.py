"""What happens when a traced program calls something."""

import ast
from functools import reduce

from skillsmith.interfaces.python import plain
from skillsmith.interfaces.python.argparse_model import argparse_call
from skillsmith.interfaces.python.attributes import attribute
from skillsmith.interfaces.python.definitions import (
    Class,
    Function,
    Instance,
    Method,
    Module,
    Scope,
)
from skillsmith.interfaces.python.expressions import Evaluator
from skillsmith.interfaces.python.loading import Loader
from skillsmith.interfaces.python.mcp_model import mcp_call
from skillsmith.interfaces.python.operations import escape, merge
from skillsmith.interfaces.python.parsers import CUSTOM_CLASS, Parser, only_changes_output
from skillsmith.interfaces.python.statements import Body, follow_module
from skillsmith.interfaces.python.trace import MAX_DEPTH, Call, Model
from skillsmith.interfaces.python.values import CONSTANTS, MORE, UNKNOWN, Argv, External

_LOADERS = {"importlib.import_module", "__import__", "exec", "eval", "globals", "runpy.run_path"}
_KEEPS_FUNCTION = {"functools.cache", "functools.lru_cache", "contextlib.contextmanager"}


def invoke(callee: object, call: Call) -> object:
    if isinstance(callee, Method):
        return _method(callee, call)
    if isinstance(callee, External):
        return _external(callee.name, call)
    if isinstance(callee, Function):
        return _function(callee, call)
    if callable(callee):
        call.trace.effects += 1
        return callee(call)
    if isinstance(callee, Model):
        return callee.method("__call__", call)
    if isinstance(callee, Class):
        return _instantiate(callee, call)
    if isinstance(callee, Instance):
        return invoke(attribute(callee, "__call__", call.trace), call)
    return _unread(call)


def _unread(call: Call) -> object:
    for value in (*call.args, *call.keywords.values()):
        if value is not UNKNOWN and type(value) is not str:
            call.trace.inspects_argv |= isinstance(value, Argv)
            escape(value)
    return UNKNOWN


def _method(method: Method, call: Call) -> object:
    owner = method.owner
    if method.function:
        call.args.insert(0, owner)
        return _function(method.function, call)
    if isinstance(owner, Model):
        return owner.method(method.name, call)
    if isinstance(owner, str):
        return plain.text_method(owner, method.name, call)
    if isinstance(owner, list):
        return plain.list_method(owner, method.name, call)
    if isinstance(owner, dict):
        return plain.dict_method(owner, method.name, call)
    if method.name == "copy":
        return owner
    call.trace.inspects_argv = True
    if method.name not in ("index", "count"):
        call.trace.change_argv()
    return UNKNOWN


def _external(name: str, call: Call) -> object:
    if (result := _library(name, call)) is not NotImplemented:
        call.trace.effects += 1
        return result
    first = call.args[0] if call.args else UNKNOWN
    if name in ("staticmethod", "classmethod", "property") and isinstance(first, Function):
        first.binding = name
        return first
    if name in _KEEPS_FUNCTION:
        return first if isinstance(first, Function) else External(name)
    if name == "functools.wraps":
        return lambda inner: _wrap(first, inner.get("wrapper", 0))
    if name == "functools.update_wrapper":
        return _wrap(call.get("wrapped", 1), call.get("wrapper", 0))
    if name == "functools.partial":
        return lambda inner: _finish_partial(call, inner)
    if name == "typing.cast":
        return call.get("val", 1)
    if name == "typing.get_args" and isinstance(first, tuple):
        return first[1:]
    if (found := _look_up(name, first, call)) is not UNKNOWN:
        return found
    if name in _LOADERS or name.endswith((".exec_module", ".entry_points")):
        call.trace.skip_code()
    if name in ("exec", "eval", "locals") and call.trace.models:
        call.trace.give_up(f"calls {name}(), which may change its parser")
    if name.endswith((".main", ".cli")) and not call.args and not call.keywords:
        call.trace.give_up(f"calls {name}(), which may read the arguments")
    result = plain.builtin(name, call)
    return _unread(call) if result is NotImplemented else result


def _look_up(name: str, first: object, call: Call) -> object:
    """A module of the program, or one of its members, that is asked for by a known name."""
    if name == "importlib.import_module" and isinstance(first, str):
        level = len(first) - len(first.lstrip("."))
        found = Loader(call.trace, follow_module).module(first[level:], level, call.module)
        if isinstance(found, Module):
            return found
    if name == "getattr" and isinstance(first, Module) and isinstance(key := call.get("", 1), str):
        return attribute(first, key, call.trace)
    return UNKNOWN


def _library(name: str, call: Call) -> object:
    package, last = name.partition(".")[0], name.rpartition(".")[2]
    if package == "argparse":
        return argparse_call(last, call)
    if package in ("click", "rich_click", "asyncclick"):
        from skillsmith.interfaces.python.click_model import click_call

        return click_call(last, call)
    if package == "typer":
        from skillsmith.interfaces.python.typer_model import typer_call

        return typer_call(last, call)
    if package in ("mcp", "fastmcp"):
        return mcp_call(last, call)
    return NotImplemented


def _wrap(original: object, wrapper: object) -> object:
    if isinstance(original, Function) and isinstance(wrapper, Function):
        wrapper.name = original.name
        wrapper.parameters += original.parameters
        wrapper.opaque = wrapper.opaque or original.opaque
        wrapper.wrapped = original.wrapped or original
    else:
        escape(wrapper)
    return wrapper


def _finish_partial(first: Call, second: Call) -> object:
    second.args[:0] = first.args[1:]
    second.keywords = first.keywords | second.keywords
    second.vague_args |= first.vague_args
    second.vague_keywords |= first.vague_keywords
    return invoke(first.get("func", 0), second)


def _instantiate(kind: Class, call: Call) -> object:
    for base in kind.foreign_bases():
        if isinstance(model := _library(base, call), Model):
            if isinstance(model, Parser):
                model.subclass(kind, call)
            elif not only_changes_output(kind):
                model.escape(CUSTOM_CLASS)
                call.trace.give_up(CUSTOM_CLASS)
            return model
    instance = Instance(kind)
    if isinstance(initializer := kind.find("__init__"), Function):
        _method(Method(instance, "__init__", initializer), call)
    else:
        _unread(call)
        # A dataclass overwrites the defaults of its class with what it was given.
        fields = (name for name, value in kind.names.items() if not isinstance(value, Function))
        if call.args or call.keywords or call.vague_keywords:
            instance.names = dict.fromkeys(fields, UNKNOWN)
    return instance


def _function(function: Function, call: Call) -> object:
    trace = call.trace
    values = (*call.args, *call.keywords.values())
    if function in trace.idle and all(v is UNKNOWN or isinstance(v, CONSTANTS) for v in values):
        return UNKNOWN
    if len(trace.stack) >= MAX_DEPTH or trace.stack.count(function) > 1:
        return _unread(call)
    trace.step()
    body = Body(Scope(function.scope.module, function.scope, _bind(function, call)), trace)
    effects, doubt = trace.effects, trace.doubt
    trace.called.add(function)
    trace.stack.append(function)
    if isinstance(function.node, ast.Lambda):
        body.results.append(body.value(function.node.body))
    elif not body.run(function.node.body) and not any(isinstance(r, Model) for r in body.results):
        # It falls off its end. The result is not None, since the function may be a generator.
        body.results.append(UNKNOWN)
    result = reduce(merge, body.results or [UNKNOWN])
    trace.stack.pop()
    trace.doubt = doubt
    plain_input = all(value is UNKNOWN for value in values)
    if trace.effects == effects and result is UNKNOWN and plain_input:
        trace.idle.add(function)
    return result


def _bind(function: Function, call: Call) -> dict[str, object]:
    signature = function.node.args
    positional = [argument.arg for argument in (*signature.posonlyargs, *signature.args)]
    named = [*positional, *(argument.arg for argument in signature.kwonlyargs)]
    names = dict(zip(positional, call.args, strict=False))
    if call.vague_args:
        escape(tuple(call.args))
        names = dict.fromkeys(positional, UNKNOWN)
    extra: dict[object, object] = {MORE: UNKNOWN} if call.vague_keywords else {}
    for name, value in call.keywords.items():
        if name in named:
            names[name] = value
        else:
            extra[name] = value
    for name in named:
        if name not in names and name in function.defaults and not call.vague_keywords:
            names[name] = Evaluator(function.scope, call.trace).value(function.defaults[name])
        names.setdefault(name, UNKNOWN)
    if signature.vararg:
        rest = tuple(call.args[len(positional) :])
        spread = call.spread if call.spread and len(call.args) == 1 and not positional else UNKNOWN
        names[signature.vararg.arg] = spread if call.vague_args else rest
    if signature.kwarg:
        names[signature.kwarg.arg] = extra
    return names
