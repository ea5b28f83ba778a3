"""Lists as people paste and save them."""

import io
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from service.errors import Problem
from service.guest_lists import reading, rows
from service.guest_lists.reading import Listed

TEAM = [
    Listed("Íñigo Núñez", "inigo@example.com", "Ops", "Spain"),
    Listed("Zoë O'Hare", "zoe@example.com", "Ops", "Ireland"),
    Listed("Jörg Weiß", "", "Legal", "Germany"),
]
TABLE = [
    ["Name", "E-mail", "Team", "Country"],
    *([one.name, one.email, one.household, one.region] for one in TEAM),
]


def read(listed):
    found = reading.read(
        rows.of_file(listed) if isinstance(listed, bytes) else {"": rows.of_text(listed)}
    )
    return list(found.guests), [(one.code, one.text) for one in found.notes]


def saved(table, separator=",", end="\n"):
    return "".join(separator.join(row) + end for row in table)


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, table in sheets.items():
        sheet = book.create_sheet(name)
        for row in table:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def open_document(body):
    spaces = " ".join(
        f'xmlns:{one}="urn:oasis:names:tc:opendocument:xmlns:{one}:1.0"'
        for one in ("office", "table", "text")
    )
    sheet = f'<table:table table:name="One">{body}</table:table>'
    with zipfile.ZipFile(file := io.BytesIO(), "w") as packed:
        packed.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        packed.writestr("META-INF/manifest.xml", "<manifest/>")
        inner = f"<office:body><office:spreadsheet>{sheet}</office:spreadsheet></office:body>"
        packed.writestr(
            "content.xml", f"<office:document-content {spaces}>{inner}</office:document-content>"
        )
    return file.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", [",", ";", "\t", "|", ", "])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\n\n"])
def test_a_file_reads_the_same_however_it_was_saved(encoding, separator, end):
    assert read(saved(TABLE, separator, end).encode(encoding)) == (TEAM, [])


def test_workbooks_read_the_same():
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    body = "".join(
        f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in TABLE
    )
    old_excel = (Path(__file__).parent / "team.xls").read_bytes()
    for file in (workbook(Team=TABLE), open_document(body), old_excel):
        assert read(file) == (TEAM, [])


def test_the_sheet_with_headings_is_read_and_the_others_are_named():
    file = workbook(
        Notes=[["Buy candles"]],
        Empty=[],
        Team=[[], ["", *TABLE[0]], *(["", *row] for row in TABLE[1:])],
    )
    assert read(file) == (TEAM, [("other-sheet", "Notes")])


@pytest.mark.parametrize(
    "header",
    [
        "FIRST NAME,last_name,E-Mail Address,Department",
        "Vorname,Name,E-Mail-Adresse,Abteilung",
        "Nombre,Apellidos,Correo electrónico,Equipo",
        "Nome,Cognome,Email,Famiglia",
        "Prénom,Nom,Courriel,Foyer",
        "Nome,Sobrenome,E-mail,Família",
        "What is your first name?,And your last name?,Your work e-mail,Name of your team",
    ],
)
def test_headings_are_known_in_every_language(header):
    found = [Listed("Uma Roy", "uma@example.com", "North")]
    assert read(f"{header}\nUma,Roy,uma@example.com,North") == (found, [])


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        (" Uma Roy\n\nTeo\u00a0\n", ["Uma Roy", "Teo"]),
        ("1) Nonna\n2.Léa\n10. 2Pac", ["Nonna", "Léa", "2Pac"]),
        ("• Uma\n- Teo\n* Lis", ["Uma", "Teo", "Lis"]),
        ("Uma, Teo, Lis", ["Uma", "Teo", "Lis"]),
        ("Roy, Uma\nBell, Teo\nGran", ["Roy, Uma", "Bell, Teo", "Gran"]),
        ("=SUM(A1)\n<script>\n@Teo", ["=SUM(A1)", "<script>", "@Teo"]),
        ('"Big Uma\nTeo\nLis', ["Big Uma", "Teo", "Lis"]),
        ("Uma\nGast\nTeo", ["Uma", "Gast", "Teo"]),
        ("Guests\nUma", ["Uma"]),
        ("```\nUma\n---\nTeo\n```", ["Uma", "Teo"]),
        ("1\tUma\n2\tTeo", ["Uma", "Teo"]),
    ],
)
def test_plain_names(pasted, names):
    assert read(pasted)[0] == list(map(Listed, names))


@pytest.mark.parametrize(
    "pasted",
    [
        "Uma Roy <uma@example.com>\nGran\nTeo <teo@example.com>",
        '"Uma Roy" <uma@example.com>; Gran; Teo <teo@example.com>;',
        "Uma Roy <uma@example.com>,\nGran\n'Teo' <teo@example.com>",
        "Uma Roy uma@example.com\nGran\nTeo (teo@example.com)",
        "Uma Roy - uma@example.com\nGran\nTeo: teo@example.com",
        "Uma Roy, uma@example.com\nGran\nTeo, teo@example.com",
        "uma@example.com;Uma Roy\n;Gran\nteo@example.com;Teo",
        "sep=;\nUma Roy;uma@example.com\nGran\nTeo;teo@example.com",
    ],
)
def test_names_with_addresses(pasted):
    found = [Listed("Uma Roy", "uma@example.com"), Listed("Gran"), Listed("Teo", "teo@example.com")]
    assert read(pasted) == (found, [])


def test_outlooks_commas_make_no_further_guests():
    found, _ = read(
        'Roy, Uma <uma@example.com>; "Bell, Teo" <teo@example.com>, Lis <lis@example.com>'
    )
    assert [one.name for one in found] == ["Roy, Uma", "Bell, Teo", "Lis"]


def test_nothing_is_left_out_in_silence():
    table = [
        ["Staff party"],
        [],
        ["When", "Login", "Name", "Team"],
        ["3 Nov", "uma@example.com", "Uma", "Ops"],
        ["4 Nov", "teo.bell@example.com", "", "Ops"],
        ["5 Nov", "", "", "Legal"],
        ["6 Nov", "UMA@example.com", "uma", "Legal"],
        ["Total", "", "3"],
    ]
    found, notes = read(saved(table, ";"))
    assert found == [
        Listed("Uma", "uma@example.com", "Legal"),
        Listed("Teo Bell", "teo.bell@example.com", "Ops"),
    ]
    assert sorted(notes) == [
        ("name-guessed", "Teo Bell"),
        ("repeated", "uma"),
        ("skipped", "5 Nov, Legal"),
        ("skipped", "Staff party"),
        ("skipped", "Total, 3"),
        ("unused-column", "When"),
    ]
    assert read("Party 2027\n\nUma\nCousins:\nTeo")[1] == [
        ("skipped", "Party 2027"),
        ("skipped", "Cousins:"),
    ]
    assert read("Uma,Roy\nTeo,Bell")[1] == [("unused-column", "2: Roy")]


def far_out(cell):
    book = Workbook()
    book.active["A1"] = book.active[cell] = "Uma"
    book.save(file := io.BytesIO())
    return file.getvalue()


def packed_tight():
    with zipfile.ZipFile(
        file := io.BytesIO(workbook(Team=TABLE)), "a", zipfile.ZIP_DEFLATED
    ) as packed:
        packed.writestr("padding.xml", b" " * 21 * 2**20)
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: b"Uma\n" * 2**18 + b"x", "list-too-large"),
        (lambda: b"Uma\n" * 1001, "list-too-large"),
        (lambda: b"x" * 200_000, "list-too-large"),
        (lambda: far_out("XFD1048576"), "list-too-large"),
        (lambda: far_out("XFD5000"), "list-too-large"),
        (packed_tight, "list-too-large"),
        (lambda: workbook(Team=TABLE)[:900], "list-unreadable"),
        (lambda: b"\xd0\xcf\x11\xe0 and no more", "list-unreadable"),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "list-unreadable"),
        (lambda: b"%PDF-1.4 Uma", "list-unreadable"),
    ],
)
def test_a_file_that_is_no_list_is_refused_by_cause(make, code):
    with pytest.raises(Problem, match=code):
        read(make())


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([*'\n\n,;\t"<>@. 1:', "Uma", "Name", "a@example.com", "Team"])))
def test_any_text_gives_named_guests_or_none(pieces):
    assert all(one.name for one in read("".join(pieces))[0])


def test_a_list_is_read_back_from_its_own_text():
    for guests in (
        TEAM,
        [Listed("Roy, Uma"), Listed('Teo "T" Bell')],
        [Listed("Uma", "", "1"), Listed("Teo")],
    ):
        assert read(reading.as_text(guests)) == (guests, [])
