"""Tables to a workbook that is pleasant to edit."""

import io
from collections.abc import Sequence

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, Cell
from openpyxl.comments import Comment
from openpyxl.packaging.custom import StringProperty
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.page import PageMargins
from openpyxl.worksheet.worksheet import Worksheet

from farmtale_core.api.data import Names, Range, mark_of
from farmtale_core.storage.packs import PackNames, each_name
from farmtale_sim.sheets.cells import Value, text_of
from farmtale_sim.sheets.columns import Column, choices_of, shape_of
from farmtale_sim.sheets.grid import MAX_ROWS
from farmtale_sim.sheets.tables import PACK_PROPERTY, Table

TEXT = "@"
"""The number format under which a spreadsheet keeps whatever is typed."""
_WIDEST = 48
_NAME_NOTE = "For reading only: names are kept in the pack's locales."
_HEADING_FILL = PatternFill("solid", fgColor="3E6B48")
_AID_FILL = PatternFill("solid", fgColor="F3F1EA")
_RULE = Border(bottom=Side("thin", color="DDDAD0"))
_FONTS = {
    "heading": Font(name="Calibri", size=11, bold=True, color="FFFFFF"),
    "id": Font(name="Calibri", size=11, bold=True),
    "aid": Font(name="Calibri", size=11, italic=True, color="666666"),
    "map": Font(name="Courier New", size=11),
}


def workbook_bytes(tables: Sequence[Table], pack: PackNames | None = None) -> bytes:
    """`pack` is kept among the workbook's properties."""
    workbook, file = Workbook(), io.BytesIO()
    workbook.remove(workbook.worksheets[0])
    workbook.properties.creator = "Farmtale"
    for number, name in enumerate(each_name(pack), 1):
        key = f"{PACK_PROPERTY} {number}" if number > 1 else PACK_PROPERTY
        workbook.custom_doc_props.append(StringProperty(key, name))
    for table in tables:
        sheet = workbook.create_sheet(table.name)
        _fill(sheet, table)
        _guide(sheet, table, [other.name for other in tables])
        sheet.freeze_panes = "A2" if table.single else "C2"
        sheet.print_title_rows, sheet.page_margins = "1:1", PageMargins(0.4, 0.4, 0.9, 0.5)
        if sheet.oddHeader is not None:
            sheet.oddHeader.left.text = table.name
        sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
        sheet.sheet_properties.pageSetUpPr.fitToPage = True
    workbook.save(file)
    return file.getvalue()


def _fill(sheet: Worksheet, table: Table) -> None:
    rows, columns = table.cells(), list(table.columns.values())
    aid = 2 if table.single else 1
    for x, values in enumerate(zip(*rows, strict=True)):
        shape = str if table.single or x < 2 else shape_of(columns[x - 2].kind)
        centred = shape in (int, float, bool)
        longest = max(len(line) for value in values for line in text_of(value).split("\n"))
        longest = max(longest, 16 if shape in (tuple, dict) else 0)  # room to type in
        whole = sheet.column_dimensions[get_column_letter(x + 1)]
        # A heading shares its cell with the filter's button.
        whole.width = min(max(longest + 3, len(str(values[0])) + 6), _WIDEST * (1 + table.single))
        whole.alignment = alignment = Alignment("center" if centred else "left", "center")
        if not (centred or table.single):
            whole.number_format = TEXT
        for y, value in enumerate(values):
            cell = sheet.cell(y + 1, x + 1)
            assert isinstance(cell, Cell)
            _put(cell, value)
            cell.alignment, cell.border = alignment, _RULE
            if not (centred or table.single):
                cell.number_format = TEXT
            if y == 0:
                cell.font, cell.fill = _FONTS["heading"], _HEADING_FILL
            elif x == aid:
                cell.font, cell.fill = _FONTS["aid"], _AID_FILL
            elif x == 0:
                cell.font = _FONTS["id"]
            elif lines := str(value).count("\n"):
                cell.font, cell.alignment = _FONTS["map"], Alignment("left", "top", wrap_text=True)
                sheet.row_dimensions[y + 1].height = 15 * (lines + 1)
    sheet.row_dimensions[1].height = 22


def _put(cell: Cell, value: Value) -> None:
    if isinstance(value, str):
        cell.value = ILLEGAL_CHARACTERS_RE.sub(lambda found: f"_x{ord(found[0]):04X}_", value)
        cell.data_type, cell.number_format = "s", TEXT  # or openpyxl makes "=..." a formula
    else:
        cell.value = value


def _guide(sheet: Worksheet, table: Table, sheets: list[str]) -> None:
    """Drop-downs, ranges and notes, which also reach the rows that a designer will add."""
    for index, column in enumerate(table.columns.values()):
        letter = get_column_letter(index + 3)
        if rule := _rule(column, sheets):
            rule.add(f"B{index + 2}" if table.single else f"{letter}2:{letter}{MAX_ROWS}")
            rule.error, rule.showErrorMessage, rule.allow_blank = column.hint[:255], True, True
            sheet.add_data_validation(rule)
        if not table.single:
            sheet[f"{letter}1"].comment = _note(f"{column.about}\n{column.hint}".strip())
    if not table.single:
        sheet["B1"].comment = _note(_NAME_NOTE)
        locked = DataValidation(
            type="custom", formula1="0", error=_NAME_NOTE, showErrorMessage=True
        )
        locked.add(f"B2:B{MAX_ROWS}")
        sheet.add_data_validation(locked)
        sheet.auto_filter.ref = sheet.dimensions


def _rule(column: Column, sheets: list[str]) -> DataValidation | None:
    mark = mark_of(column.kind)
    if choices := ["TRUE", "FALSE"] if column.kind is bool else choices_of(column.kind):
        return DataValidation(type="list", formula1=f'"{",".join(choices)}"')
    if isinstance(mark, Names) and mark.table in sheets:
        return DataValidation(type="list", formula1=f"{mark.table}!$A$2:$A${MAX_ROWS}")
    if isinstance(mark, Range):
        return DataValidation(
            type="whole", operator="between", formula1=str(mark.low), formula2=str(mark.high)
        )
    return None


def _note(text: str) -> Comment:
    return Comment(text, "Farmtale", height=110, width=300)
