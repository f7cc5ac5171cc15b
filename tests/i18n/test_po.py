"""`i18n export` and `i18n import`, against gettext's own programs."""

import codecs
import itertools
import json
import random
import shutil
import subprocess

import polib
import pytest
from harness import skillsmith, tree, write

from skillsmith.core.location import Location
from skillsmith.i18n import po

HOME = "skills/_src/relay"
FILES = {
    f"{HOME}/skill.yaml": """\
        format: 1
        lang: en
        title: Relay
        summary: Hands work on at once.
        params: {most: 2}
        intro: |
          Say "hello" to C:\\new\\table.

            Then wait.
        sections:
          start:
            title: Start
            rules:
              cap: {must: "Retry {{ most }} times."}
              prove: {use: evidence}
          guide: {title: Guide, read_when: you are lost, file: guide.md}
        """,
    f"{HOME}/skill.de.yaml": """\
        format: 1

        # Nicht „Relais“: es ist ein "Staffellauf"; diese Zeile ist so lang, dass sie umbricht.
        title: {from: Relay, text: Staffel}
        summary: {from: Hands work on., text: Gibt Arbeit weiter.}
        intro:
          from: |
            Say "hello" to C:\\new\\table.

              Then wait.
          text: |
            Sag "Hallo" zu C:\\new\\table.

              Warte dann.
        rule.cap: {from: "Retry {{ most }} times.", text: "Wiederhole\\u2028{{ most }}-mal."}
        section.guide.file: {from: "sha256:00"}
        """,
    f"{HOME}/guide.md": "\n# Guide\n\nAsk first.\n",
    f"{HOME}/guide.de.md": codecs.BOM_UTF8 + b"# Leitfaden\r\n\r\nFrag zuerst.\r\n",
    f"{HOME}/skill.fr.yaml": "format: 1\n",
    "skills/_src/_shared/evidence.yaml": "must: Show proof.\n",
    "skills/_src/_shared/evidence.de.yaml": "rule: {from: Show proof., text: Belege es.}\n",
}
needs_gettext = pytest.mark.skipif(not shutil.which("msgfmt"), reason="gettext is not installed")


def i18n(root, *args, code=0):
    done = skillsmith("i18n", *args, cwd=root)
    assert done.returncode == code, done.stdout + done.stderr
    return done


def behind(root):
    done = skillsmith("i18n", "status", "--format", "json", "--lang", "de", cwd=root)
    return {unit["id"]: unit for unit in json.loads(done.stdout)["units"]}


def edit(path, old, new):
    assert old.encode() in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode(), 1))


def translate(root, unit, **fields):
    catalog = polib.pofile(root / "po/de.po")
    for name, value in fields.items():
        setattr(catalog.find(unit, by="msgctxt"), name, value)
    catalog.save()


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    root = write(tmp_path_factory.mktemp("exported"), FILES)
    i18n(root, "export")
    return {name: data for name, (data, _) in tree(root).items()}


@pytest.fixture
def root(tmp_path, exported):
    return write(tmp_path, exported)


@needs_gettext
@pytest.mark.parametrize("lang", ["de", "fr"])
def test_msgfmt_has_no_complaint(root, lang):
    done = subprocess.run(["msgfmt", "--check", f"po/{lang}.po"], cwd=root, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_stale_unit_is_fuzzy_with_its_previous_source(root):
    entry = polib.pofile(root / "po/de.po").find("relay/summary", by="msgctxt")
    assert (entry.flags, entry.previous_msgid) == (["fuzzy"], "Hands work on.")
    assert (entry.msgid, entry.msgstr) == ("Hands work on at once.", "Gibt Arbeit weiter.")


RESAVED = {
    "untouched": lambda path: None,
    "windows": lambda path: path.write_bytes(
        codecs.BOM_UTF8 + path.read_bytes().replace(b"\n", b" \r\n") + b"#the end"
    ),
    "polib": lambda path: polib.pofile(path).save(),
    "msgcat": lambda path: subprocess.run(["msgcat", "-w30", "-s", "-o", path, path], check=True),
    "gb18030": lambda path: subprocess.run(["msgcat", "-tGB18030", "-o", path, path], check=True),
    "escape": lambda path: subprocess.run(["msgcat", "-Ew30", "-o", path, path], check=True),
    "escape-gb": lambda path: subprocess.run(
        ["msgcat", "-EtGB18030", "-o", path, path], check=True
    ),
    "strict": lambda path: subprocess.run(["msgcat", "--strict", "-o", path, path], check=True),
    "region": lambda path: edit(path, '"Language: de', '"Language: de_DE'),
}


@needs_gettext
@pytest.mark.parametrize("tool", RESAVED)
def test_a_round_trip_changes_no_byte(root, tool):
    before = tree(root / "skills")
    RESAVED[tool](root / "po/de.po")
    assert i18n(root, "import").stderr == ""
    assert tree(root / "skills") == before


@needs_gettext
@pytest.mark.parametrize("tool", ["untouched", "windows", "msgcat", "escape", "strict"])
def test_the_po_file_alone_restores_a_language(root, tool):
    first = (root / "po/de.po").read_bytes()
    for path in list(root.glob("skills/_src/*/*.de.*")):
        path.unlink()
    RESAVED[tool](root / "po/de.po")
    i18n(root, "sync", "--lang", "de")
    i18n(root, "import", "po/de.po")
    i18n(root, "export", "--out", "again")
    assert (root / "again/de.po").read_bytes() == first


def test_a_translator_s_work_comes_in(root):
    text = 'Erste "Zeile" \\n\n  # zweite: Zeile'
    translate(root, "relay/summary", flags=[], tcomment="Passt noch.\nZweite Zeile")
    translate(root, "relay/section.start.title", msgstr=text)
    translate(root, "relay/section.guide.file", msgstr="# Hilfe\n\nFrag.", flags=[])
    translate(root, "relay/title", flags=["fuzzy"])
    translate(root, "relay/intro", msgstr="")
    translate(root, "_shared/evidence/rule", msgstr="Beweise es.")
    i18n(root, "import")
    states = {name: unit["state"] for name, unit in behind(root).items()}
    assert states == {
        "title": "stale",
        "section.guide.title": "missing",
        "section.guide.read_when": "missing",
    }
    assert "# Passt noch.\n# Zweite Zeile\nsummary:" in (root / HOME / "skill.de.yaml").read_text()
    assert "Beweise es." in (root / "skills/_src/_shared/evidence.de.yaml").read_text()
    guide = (root / HOME / "guide.de.md").read_bytes()
    assert guide == codecs.BOM_UTF8 + b"# Hilfe\r\n\r\nFrag.\r\n"
    once = tree(root)
    i18n(root, "import")
    assert tree(root) == once
    i18n(root, "export")
    assert polib.pofile(root / "po/de.po").find("Start").msgstr == text


def test_work_on_an_older_source_comes_in_stale(root):
    translate(root, "relay/section.start.title", msgstr="Anfang")
    translate(root, "relay/section.guide.file", msgstr="Frag.", flags=[])
    edit(root / HOME / "skill.yaml", "title: Start", "title: Stop")
    edit(root / HOME / "guide.md", "first", "last")
    assert "came in as stale" in i18n(root, "import").stderr
    units = behind(root)
    title = units["section.start.title"]
    assert (title["state"], title["old_source"], title["translation"]) == (
        "stale",
        "Start",
        "Anfang",
    )
    assert units["section.guide.file"]["state"] == "stale"


def test_an_old_file_does_not_undo_the_author_s_later_work(root):
    edit(root / HOME / "skill.de.yaml", "text: Staffel", "text: Stafette")
    i18n(root, "accept", "summary")
    before = tree(root)
    assert "kept the side file's newer translation: title" in i18n(root, "import").stderr
    assert tree(root) == before


def test_edits_on_both_sides_need_force(root):
    edit(root / HOME / "skill.de.yaml", "text: Staffel", "text: Stafette")
    translate(root, "relay/title", msgstr="Lauf")
    before = tree(root)
    assert "changed both here and at" in i18n(root, "import", code=1).stderr
    assert tree(root) == before
    i18n(root, "import", "--force")
    assert '{from: Relay, text: "Lauf"}' in (root / HOME / "skill.de.yaml").read_text()


@pytest.mark.parametrize("work", [{"msgstr": "Lauf"}, {"tcomment": "Warum?"}, {"flags": ["fuzzy"]}])
def test_export_keeps_work_that_was_never_imported(root, work):
    translate(root, "relay/title", **work)
    before = tree(root)
    assert "relay/title" in i18n(root, "export", code=1).stderr
    assert tree(root) == before
    i18n(root, "export", "--force")
    assert polib.pofile(root / "po/de.po").find("Relay").msgstr == "Staffel"


def test_export_overwrites_work_that_came_in_though_the_source_has_moved_on(root):
    translate(root, "relay/title", msgstr="Lauf")
    translate(root, "relay/rule.cap", msgstr="Versuche es {{ most }}-mal.")
    i18n(root, "import")
    edit(root / HOME / "skill.yaml", "title: Relay", "title: Race")
    edit(root / HOME / "skill.yaml", "cap:", "limit:")
    edit(root / HOME / "skill.de.yaml", "Lauf", "Rennen")
    i18n(root, "accept", "title")
    i18n(root, "export")
    assert polib.pofile(root / "po/de.po").find("Race").msgstr == "Rennen"


@needs_gettext
def test_any_text_survives_gettext(tmp_path):
    chance, path = random.Random(6), tmp_path / "de.po"
    pieces = [*'a n\n\t"\\#%-é中😀\u2028\x85\xa0', "msgid ", "\n\n", "long words " * 9]

    def text():
        return f"x{''.join(chance.choices(pieces, k=chance.randrange(12)))}".rstrip()

    place = Location("a.yaml")
    sent = [po.Message(f"s/{n}", text(), text(), True, text(), (), place) for n in range(300)]
    path.write_bytes(po.render("de", sent))
    for _ in range(2):
        subprocess.run(["msgfmt", "--check", "--use-fuzzy", path], cwd=tmp_path, check=True)
        back = po.read(path).messages
        assert [(m.source, m.text, m.old_source, m.was_edited) for m in back] == [
            (m.source, m.text, m.old_source, False) for m in sent
        ]
        RESAVED["msgcat"](path)
        sent.sort(key=lambda message: (message.source.encode(), message.address))


def test_import_of_one_skill_passes_over_the_languages_that_it_lacks(root):
    source = "{format: 1, lang: en, title: Solo, summary: Works alone.}"
    write(root, {"skills/_src/solo/skill.yaml": source, "skills/_src/solo/skill.de.yaml": ""})
    i18n(root, "export")
    translate(root, "solo/title", msgstr="Allein")
    translate(root, "relay/title", msgstr="Lauf")
    before = tree(root / HOME)
    assert i18n(root, "import", "--skill", "solo").stderr == ""
    assert "Allein" in (root / "skills/_src/solo/skill.de.yaml").read_text()
    assert tree(root / HOME) == before


def test_import_can_be_narrowed(root):
    translate(root, "relay/title", msgstr="Lauf")
    before = tree(root)
    i18n(root, "import", "--lang", "fr")
    assert "is for de, not for fr" in i18n(root, "import", "po/de.po", "--lang=fr", code=2).stderr
    assert tree(root) == before


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"Language: de', '"Language: fr', "exported for de, but says fr"),
        ('"Language: de', '"Language: ja', "exported for de, but says ja"),
        ("Format: 1", "Format: 2", "upgrade"),
        ('msgstr "Staffel"', 'msgstr "Staffel', "between two"),
        ('msgstr "Staffel"', 'msgstr "Der "Lauf""', "between two"),
        ('msgstr "Staffel"', 'msgstr "C:\\Daten"', "\\D is no escape"),
        ('msgstr "Staffel"', 'msgstr "C:\\bin"', "U+0008"),
        ('msgstr "Staffel"', 'msgstr "St\\344ffel"', "not valid UTF-8"),
        ('msgstr "Staffel"\n', "", "has no msgstr"),
        ('msgstr "Staffel"', '<<<<<<< HEAD\nmsgstr "Staffel"', "not valid PO"),
        ('msgstr "Staffel"', 'msgstr "{{ mots }}"', "did you mean most?"),
        ('"relay/title"', '"relay/summary"', "translated twice"),
        ('"Frag zuerst."\n', "", "cut off"),
    ],
)
def test_a_bad_file_changes_nothing(root, old, new, message):
    edit(root / "po/de.po", 'msgstr "Belege es."', 'msgstr "Beweise es."')
    edit(root / "po/de.po", old, new)
    before = tree(root)
    error = i18n(root, "import", code=2).stderr
    assert message in error
    assert "po/de.po:" in error
    assert tree(root) == before


def test_a_file_under_another_language_s_name_changes_nothing(root):
    (root / "po/de.po").replace(root / "po/fr.po")
    assert "named for fr" in i18n(root, "import", code=2).stderr


@needs_gettext
@pytest.mark.parametrize("tool", ["untouched", "windows", "msgcat", "gb18030", "strict"])
def test_work_on_one_file_goes_on_after_each_import(root, tool):
    RESAVED[tool](root / "po/de.po")
    texts = ["Staffel", "Stafette", "Wechsel", "Staffel"]
    for old, new in itertools.pairwise(texts):
        edit(root / "po/de.po", f'msgstr "{old}"', f'msgstr "{new}"')
        assert i18n(root, "import").stderr == ""
        assert f'text: "{new}"' in (root / HOME / "skill.de.yaml").read_text("utf-8")
    assert (root / "po/de.po").read_bytes().count(b"skillsmith-import") == 1


def test_the_author_may_improve_what_came_in(root):
    translate(root, "relay/section.start.title", msgstr="Anfang")
    i18n(root, "import")
    edit(root / HOME / "skill.de.yaml", "Anfang", "Beginn")
    assert "kept the side file's newer translation" in i18n(root, "import").stderr
    i18n(root, "export")
    assert polib.pofile(root / "po/de.po").find("Start").msgstr == "Beginn"


def test_an_import_that_was_undone_can_be_repeated(root):
    side = root / HOME / "skill.de.yaml"
    before = side.read_bytes()
    translate(root, "relay/title", msgstr="Stafette")
    i18n(root, "import")
    side.write_bytes(before)
    i18n(root, "export", code=1)
    i18n(root, "import")
    assert "Stafette" in side.read_text("utf-8")


def test_a_file_outside_the_project_is_only_read(root, tmp_path_factory):
    translate(root, "relay/title", msgstr="Stafette")
    mail = tmp_path_factory.mktemp("mail")
    shutil.move(root / "po/de.po", mail)
    before = tree(mail)
    assert "1 unit updated" in i18n(root, "import", mail).stdout
    assert tree(mail) == before


def test_export_keeps_the_translator_s_header(root):
    edit(root / "po/de.po", "Last-Translator: ", "Last-Translator: Ann")
    edit(root / "po/de.po", 'msgid ""', '# Glossar: rule = Regel\nmsgid ""')
    before = tree(root)
    i18n(root, "export")
    assert tree(root) == before


def test_two_texts_for_one_file_change_nothing(root):
    edit(root / HOME / "skill.yaml", "params:", "files: {guide.md: {translate: true}}\nparams:")
    i18n(root, "export")
    translate(root, "relay/section.guide.file", msgstr="Eins.", flags=[])
    translate(root, "relay/content.guide.md", msgstr="Zwei.", flags=[])
    before = tree(root)
    assert "another message also translates" in i18n(root, "import", code=2).stderr
    assert tree(root) == before
