"""What is exported reads back unchanged, and a workbook's own kinds of cell are understood."""

import csv
import datetime
import zipfile

import attrs
import openpyxl
import pytest

from farmtale_core import BadInput
from farmtale_core.pack.things import Item
from farmtale_core.schema.keys import keys_of
from farmtale_sim.sheets.comparison import compare
from farmtale_sim.sheets.files import export
from farmtale_sim.sheets.xlsx_reading import MAX_UNPACKED_BYTES


@pytest.fixture
def workbook(tmp_path):
    def save(*rows, formats=(), replace=("", "")):
        made, draft, path = openpyxl.Workbook(), tmp_path / "draft.xlsx", tmp_path / "book.xlsx"
        for row in rows:
            made.active.append(row)
        for address, number_format in formats:
            made.active[address].number_format = number_format
        made.save(draft)
        with zipfile.ZipFile(draft) as old, zipfile.ZipFile(path, "w") as new:
            for name in old.namelist():
                new.writestr(name, old.read(name).decode().replace(*replace))
        return path

    return save


@pytest.mark.parametrize("out", ["book.xlsx", "folder"])
def test_every_value_comes_back_as_it_went(book, tmp_path, out):
    export(book, tmp_path / out)
    found = compare(book, tmp_path / out)
    assert (found.differences, found.notes) == ([], [])
    assert len(found.cells) == sum(len(t.rows) * len(t.columns) for t in book.tables.values())


def test_the_workbook_guides_its_editor(book, tmp_path):
    export(book, tmp_path / "book.xlsx", ["items"])
    sheet = openpyxl.load_workbook(tmp_path / "book.xlsx")["items"]
    assert [cell.value for cell in sheet[1]] == ["id", "name", *keys_of(Item)]
    assert (sheet["A2"].value, sheet["B2"].value, sheet.freeze_panes) == ("apple", "Apple", "C2")
    (kinds,) = (rule for rule in sheet.data_validations.dataValidation if "C500" in rule)
    assert kinds.formula1.startswith('"food,seed,')


@pytest.mark.parametrize("text", ["=1+1", "+1", "-A1", "@SUM(1)", "'=1", " =1", "南瓜\x07"])
def test_text_stays_text_and_comes_back(book, tmp_path, text):
    rooms = book.tables["forest_rooms"]
    row = rooms.rows["bedroom"] | {"mark": text}
    rooms = attrs.evolve(rooms, rows={"-A1": row}, names={"-A1": text})
    odd = attrs.evolve(book, tables={rooms.name: rooms})
    for out in (tmp_path / "forest_rooms.csv", tmp_path / "book.xlsx"):
        export(odd, out)
        found = compare(odd, out)
        assert (found.differences, found.notes) == ([], [])
    cells = openpyxl.load_workbook(tmp_path / "book.xlsx").active[2][:3]
    assert {cell.data_type for cell in cells} == {"s"}
    _, line = csv.reader((tmp_path / "forest_rooms.csv").read_text("utf-8-sig").splitlines())
    assert not any(cell.strip().startswith(tuple("=+-@")) for cell in line)


def test_numbers_are_read_as_the_spreadsheet_shows_them(workbook, edits):
    sheet = workbook(["id", "price", "restore", "bed"], ["apple", "7", 0.1 + 0.2, True])
    assert list(edits(sheet).values()) == [7, 0.3, True]
    sheet = workbook(["id", "tier", "hit_percent"], ["sword", 1, 1], formats=[("C2", "0%")])
    assert edits(sheet) == {"forest_gear.sword.hit_percent": 100}


def test_a_formula_counts_by_its_saved_result(workbook, edits):
    rows = ["id", "price", "notes"], ["apple", "=3*3", "=1+1"]
    with pytest.raises(BadInput, match=r"B2: .* formula with no saved result"):
        edits(workbook(*rows))
    sheet = workbook(*rows, replace=("<f>3*3</f><v />", "<f>3*3</f><v>9</v>"))
    assert edits(sheet) == {"items.apple.price": 9}


def test_a_list_that_became_a_date_is_refused(workbook, edits):
    with pytest.raises(BadInput, match=r"B2: .* into a date"):
        edits(workbook(["id", "stages"], ["wheat", datetime.date(2030, 10, 20)]))


def test_merged_cells_are_not_taken_for_empty(workbook, edits):
    merge = "</sheetData>", '</sheetData><mergeCells><mergeCell ref="B2:B3"/></mergeCells>'
    with pytest.raises(BadInput, match=r"B3: .* merged into B2:B3"):
        edits(workbook(["id", "restore"], ["apple", 9], ["wheat"], replace=merge))


def test_a_sheet_formatted_to_its_last_row_is_refused(workbook, edits):
    with pytest.raises(BadInput, match="10,000 rows"):
        edits(workbook(["id", "price"], ["apple", 2], formats=[("A1048576", "0.0")]))


def test_a_zip_bomb_is_refused_unopened(tmp_path, edits):
    with zipfile.ZipFile(tmp_path / "big.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as big:
        big.writestr("xl/sharedStrings.xml", bytes(MAX_UNPACKED_BYTES + 1))
    with pytest.raises(BadInput, match="may unpack to"):
        edits(tmp_path / "big.xlsx")


def test_another_file_under_the_name_is_refused(saved, edits):
    with pytest.raises(BadInput, match="not an xlsx workbook"):
        edits(saved("id,price\napple,2\n", "book.xlsx"))


def test_only_xlsx_needs_the_lab_extra(book, tmp_path, monkeypatch, edits):
    monkeypatch.setattr("farmtale_sim.terminal.extras.find_spec", lambda _: None)
    with pytest.raises(BadInput, match="'lab' extra"):
        export(book, tmp_path / "book.xlsx")
    export(book, tmp_path / "crops.csv")
    assert edits(tmp_path / "crops.csv") == {}


def test_an_export_replaces_nothing_unasked(book, saved, tmp_path):
    mine = saved("mine", "trees.csv")
    with pytest.raises(BadInput, match="--force"):
        export(book, tmp_path)
    assert (list(tmp_path.iterdir()), mine.read_text()) == ([mine], "mine")
    export(book, tmp_path, force=True)
    assert "fall_hits" in mine.read_text("utf-8-sig")
