import json


def test_tools_list(program):
    result = {"tools": [{"name": "a"}, {"name": "b"}]}
    reply = {"jsonrpc": "2.0", "id": 1, "result": result}
    for text in (
        *(json.dumps(one) for one in (reply, result, result["tools"])),
        f"event: message\ndata: {json.dumps(reply)}",
    ):
        tool = program("tools.json", text)
        assert (tool.tools, tool.interface.tools_complete) == (["a", "b"], True)
    assert not program("t.json", json.dumps({**result, "nextCursor": "2"})).interface.tools_complete
    assert program("t.json", '{"name": "package"}').interface is None
