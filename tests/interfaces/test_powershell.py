import pytest


@pytest.mark.parametrize(
    ("source", "gap"),
    [
        ("param($A)\ngit @args", "takes any argument through @args (t.ps1:2)"),
        ("\nWrite-Host $args[0]", "takes any argument through $args (t.ps1:2)"),
        ("$x = 1\nparam($A)", "has a param block that is not at the top of the script (t.ps1:2)"),
        ("param($A)\nDynamicParam { }", "adds parameters at run time (t.ps1:2)"),
        (
            "param(\n[Parameter(ValueFromRemainingArguments)]$Rest)",
            "collects all remaining arguments (t.ps1:2)",
        ),
        ("[CmdletBinding()] param($A)\nfunction F { $args }", None),
    ],
)
def test_gap(program, source, gap):
    tool = program("t.ps1", source)
    assert tool.gap == gap
    assert tool.check("-Gone") == ([] if gap else ["unknown-flag -Gone"])


def test_powershell(program):
    source = """
        <# .PARAMETER Gone #>
        [CmdletBinding()]
        param(
            [Parameter(Mandatory)][Alias('o')][string]$OutputDir,  # where, to
            [ValidateSet('json', 'text')][string]$Format = 'text',
            [switch]$Force
        )
        function Helper { param($Inner) }
    """
    tool = program("t.ps1", source)
    assert tool.check("-outputdir x -o y -Form JSON -Force:$true -Verbose") == []
    assert tool.check("-Format xml -Inner 1") == ["invalid-choice xml", "unknown-flag -Inner"]
    assert tool.option("-Format").default == "text"
    assert program("t.ps1", "param($A)\ngit @args").check("-Gone") == []
