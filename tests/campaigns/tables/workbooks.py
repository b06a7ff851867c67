"""Workbooks to upload."""

import io
import zipfile
from pathlib import Path

from openpyxl import Workbook

XLS = Path(__file__).with_name("landscapes.xls")
"""The header and the rows of `test_importing`, written by xlwt."""
ODS = "application/vnd.oasis.opendocument.spreadsheet"


def workbook(*sheets, merge=None):
    book = Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    if merge:
        sheet.merge_cells(merge)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def ods(rows):
    """Empty rows fill the sheet to its end, as LibreOffice writes it."""
    body = "".join(f"<table:table-row>{''.join(map(_cell, row))}</table:table-row>" for row in rows)
    content = (
        '<office:document-content><office:body><office:spreadsheet><table:table table:name="A">'
        f'{body}<table:table-row table:number-rows-repeated="1048000">'
        '<table:table-cell table:number-columns-repeated="1024"/></table:table-row>'
        "</table:table></office:spreadsheet></office:body></office:document-content>"
    )
    return _zipped({"mimetype": ODS, "META-INF/manifest.xml": "<a/>", "content.xml": content})


def _cell(value):
    kind = 'office:value-type="string"'
    if not isinstance(value, str):
        kind = f'office:value-type="float" office:value="{value}"'
    elif value.startswith("#"):
        kind += ' office:string-value="" calcext:value-type="error"'
    return f"<table:table-cell {kind}><text:p>{value}</text:p></table:table-cell>"


def edited(data, old, new):
    source = zipfile.ZipFile(io.BytesIO(data))
    return _zipped({name: source.read(name).replace(old, new) for name in source.namelist()})


def _zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()
