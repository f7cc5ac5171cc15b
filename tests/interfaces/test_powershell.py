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
