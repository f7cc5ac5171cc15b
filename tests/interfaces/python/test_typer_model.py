import pytest


def test_typer(program):
    source = """
        import enum, typer
        from typing import Annotated, Optional
        class Kind(str, enum.Enum):
            FAST = "fast"
        app, users = typer.Typer(), typer.Typer()
        app.add_typer(users, name="users")
        @app.command()
        def run_all(path: str, dry_run: bool = False, kind: Kind = Kind.FAST,
                    out: Optional[str] = typer.Option(None, "--output", "-o")): ...
        @users.command("add")
        def create(context: typer.Context, name: Annotated[str, typer.Option()]): ...
        app()
    """
    tool = program("t.py", source)
    assert tool.check("run-all a --no-dry-run --kind fast -o x") == []
    assert tool.check("run-all a --out x --kind slow") == [
        "unknown-flag --out",
        "invalid-choice slow",
    ]
    assert tool.check("users add", complete=True) == ["missing-option --name"]
    assert tool.option("--kind").default == "fast"


def test_typer_with_one_command_has_no_subcommand(program):
    tool = program("t.py", "import typer\ndef main(size: int = 1): ...\ntyper.run(main)")
    assert tool.check("--size 2 --gone") == ["unknown-flag --gone"]


@pytest.mark.parametrize("kind", ["'bool'", "None | bool", "Union[bool, None]", "other.Switch"])
def test_typer_switch_however_annotated(program, kind):
    source = f"""
        import os, other, pathlib, typer
        from typing import Union
        def main(a: {kind} = typer.Option(None), b: pathlib.Path = pathlib.Path("x"),
                 c: str = os.getenv("C")): ...
        typer.run(main)
    """
    assert program("t.py", source).check("--no-a --b x --c y --gone") == ["unknown-flag --gone"]
