import shutil
import subprocess
import textwrap
from pathlib import Path

import pytest
from harness import write
from installer import TOOLS, run_isolated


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


PARAMETERS = """
    param(
        [ValidateSet('x', 'y')][string[]]$Arr,
        [ValidateSet('x', 'y')]$Any,
        [ValidateSet('x', 'it''s')][System.String]$One,
        [ValidateSet(1, 16)][int]$Level,
        [System.Management.Automation.Alias('n')][int]$Count,
        [System.Management.Automation.SwitchParameter]${Dry-Run},
        $Note = @'
    don't ), $Fake
    '@,
        [double]$Last
    )
"""
# Each line, and what is reported for an advanced script.
LINES = {
    "-Arr x,y -Any y,X": [],
    "-Arr x, y": [],
    "-Arr x,z": ["invalid-choice x,z"],
    "-Any z": ["invalid-choice z"],
    "-One x,x": ["invalid-choice x,x"],
    '-One "it\'s"': [],
    "-Level 1.0": [],
    "-Level 0x10": [],
    "-Level 2": ["invalid-choice 2"],
    "-n 2kb -Last 1e3": [],
    "-Count 1.5 -Last -.5": [],
    "-Count seven": ["invalid-value seven"],
    "-Dry-Run -Count 1": [],
    "-dry:$false": [],
    "-Verbose -proga Ignore -ea Stop -wa Ignore -infa Ignore -ov a -ev b -wv c -iv d -ob 1": [],
    "-Fake 1": ["unknown-flag -Fake"],
    "-WhatIf": ["unknown-flag -WhatIf"],
}


def powershell():
    """From the PATH, or else installed on first use."""
    if found := shutil.which("pwsh") or shutil.which("pwsh", path=TOOLS / "powershell/bin"):
        return found
    if not shutil.which("micromamba"):
        pytest.skip("needs pwsh or micromamba")
    install = ["micromamba", "create", "--yes", "--quiet", "--channel", "conda-forge"]
    subprocess.run([*install, "--prefix", TOOLS / "powershell", "powershell"], check=True)
    return TOOLS / "powershell/bin/pwsh"


def test_agrees_with_the_real_powershell(program, tmp_path):
    heads = {"plain": "", "advanced": "[CmdletBinding()]"}
    heads["cautious"] = "[CmdletBinding(SupportsShouldProcess)]"
    sources = {name: head + textwrap.dedent(PARAMETERS) for name, head in heads.items()}
    cases = [(name, line) for name in sources for line in LINES]
    calls = (f"try {{ ./{name}.ps1 {line}; 'yes' }} catch {{ 'no' }}" for name, line in cases)
    write(tmp_path, {f"{name}.ps1": text for name, text in sources.items()})
    write(tmp_path, {"all.ps1": "\n".join(calls)})
    pwsh = Path(powershell())
    quiet = {"POWERSHELL_TELEMETRY_OPTOUT": "1", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1"}
    quiet["DOTNET_ROOT"] = str(pwsh.parent.parent / "lib/dotnet")
    command = [pwsh, "-NoProfile", "-NonInteractive", "-File", "all.ps1"]
    done = run_isolated(command, cwd=tmp_path, home=tmp_path, env=quiet)
    assert done.returncode == 0, done.stderr
    for (name, line), answer in zip(cases, done.stdout.split(), strict=True):
        found = program("t.ps1", sources[name]).check(line)
        errors = [one for one in found if not one.endswith("?")]
        assert bool(errors) == (answer == "no"), (name, line, found)
        assert name != "advanced" or found == LINES[line]
