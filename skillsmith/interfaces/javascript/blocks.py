"""Whether a statement always runs, and whether a block ends the run with a complaint."""

from skillsmith.interfaces.javascript.tree import ASSIGNMENTS, CALLS, JsNode, once_per_file
from skillsmith.interfaces.literals import only_complains, says_refused
from skillsmith.parsing.syntax_tree import walk


def is_conditional(node: JsNode) -> bool:
    """Whether an `if`, a `switch` or an operator may keep the node from running."""
    return any(
        one.role in ("consequence", "alternative")
        or one.kind == "switch_body"
        or (one.role == "right" and one.parent.operator in ("&&", "||", "??"))
        for one in node.ancestors()
    )


def always_runs(statement: JsNode) -> bool:
    """Whether a statement stands at the top level, in `main` or in a function called at once."""
    block = statement.parent
    while block.role == "body" and block.parent.kind == "try_statement":
        block = block.parent.parent
    function = block.parent
    if block.role == "body" and function.role == "function":
        return function.parent.parent.parent.kind == "program"
    return block.kind == "program" or (block.role == "body" and function.function_name == "main")


def refuses(statements: list[JsNode]) -> bool:
    """Whether code only complains, and then ends the run or says that the command is wrong."""
    nodes = list(walk(statements))
    does_work = any(node.kind in CALLS and not only_complains(node.callee) for node in nodes)
    if does_work or any(node.kind == "if_statement" for node in nodes):
        return False
    said = " ".join(node.text for node in nodes if not node.children)
    assigns = any(node.kind in ASSIGNMENTS for node in nodes)
    return any(map(_fails, nodes)) or (says_refused(said) and not assigns)


def leaves(block: JsNode) -> bool:
    return any(_fails(node) or node.kind == "return_statement" for node in walk([block]))


def continues_after_error(call: JsNode) -> bool:
    """Whether the program catches what the call throws, and carries on."""
    tried = (one.parent for one in call.ancestors() if one.role == "body")
    handler = next((one.child("handler") for one in tried if one.kind == "try_statement"), None)
    return not _gives_up(handler) if handler else False


@once_per_file
def _gives_up(handler: JsNode) -> bool:
    return any(map(_fails, walk([handler]))) or refuses([handler])


def _fails(node: JsNode) -> bool:
    if node.kind == "return_statement":
        return node.at(0).kind == "number" and node.at(0).text in ("1", "2")
    if node.kind == "assignment_expression":
        return node.at(0).last_name == "exitCode"
    return node.kind == "throw_statement" or node.callee in ("exit", "die", "fail")
