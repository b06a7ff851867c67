"""Reading XLSX, XLS and ODS workbooks, within a budget of memory and time."""

import io
import json
import re
import subprocess
import sys
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path

import psutil
from django.utils.translation import gettext as _

from campaigns import limits
from campaigns.refusals import Refusal
from campaigns.tables.files.grids import MAX_LINES, Grid, not_a_table
from campaigns.tables.validation import too_many_rows

ZIP, XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
READER = Path(__file__).with_name("workbook_process.py")
MAX_MEMORY = 500 * limits.MEGABYTE
MAX_SECONDS = 30

# Calamine reads an error, or a formula with no result, as an empty cell, which would then take its
# column's default. These turn them into the text that a spreadsheet shows.
SHOW_ERRORS = (
    (rb'(<c [^<>]{0,200}\bt=)"e"', rb'\1"str"'),
    (
        rb'<c (r="\w+")(?: s="\d+"| t="n")*>'
        rb"<f\b[^<>]{0,200}(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>",
        rb'<c \1 t="str"><v>#N/A</v></c>',
    ),
    (rb' office:string-value="" calcext:value-type="error"', b""),
)
ODS_MERGE = re.compile(rb'number-rows-spanned="(?!1")')


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, XLS))


def grids_of_workbook(data: bytes) -> list[Grid]:
    """One grid for each visible sheet."""
    if data.startswith(ZIP):
        data = _unpacked(data)
        merges = _("In an ODS file, a cell merged down several rows counts for the first alone.")
        caveat = merges if ODS_MERGE.search(data) else ""
    else:
        caveat = _("In an XLS file, a cell that shows an error is read as empty.")
    output, status = _run_reader(data)
    grids = [
        Grid(
            [(number, cells) for number, cells in lines],
            title,
            too_many_rows() if len(lines) > MAX_LINES else "",
            caveat,
        )
        for title, lines in map(json.loads, output.split(b"\n")[:-1])
    ]
    if status == 0:
        return grids
    # Python exits with 1 at an error. Anything else is for want of memory or of time.
    fault = not_a_table() if status == 1 else _too_large()
    return [*grids, Grid(fault=fault.message)]


def _too_large() -> Refusal:
    message = _(
        "Once unpacked, this workbook is over the limit of %(limit)s MB. Copy the "
        "table alone into a new one."
    )
    return Refusal(message % {"limit": limits.TABLE_UNPACKED // limits.MEGABYTE})


def _unpacked(data: bytes) -> bytes:
    """The same archive with no compression, and with its errors in plain sight."""
    file = io.BytesIO()
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(file, "w") as copy:
            if sum(member.file_size for member in source.infolist()) > limits.TABLE_UNPACKED:
                raise _too_large()
            for name in dict.fromkeys(source.namelist()):
                with source.open(name) as member:
                    content = member.read(limits.TABLE_UNPACKED)
                for pattern, replacement in SHOW_ERRORS if name.endswith(".xml") else ():
                    content = re.sub(pattern, replacement, content)
                copy.writestr(name, content)
    except Refusal:
        raise
    except Exception as error:
        # A damaged archive fails anywhere in zip or zlib, with errors of any type.
        raise not_a_table() from error
    return file.getvalue()


def _run_reader(data: bytes) -> tuple[bytes, int]:
    """What `workbook_process.py` printed, and its exit status."""
    command = [sys.executable, "-P", str(READER), str(MAX_LINES + 1), str(limits.TABLE_UNPACKED)]
    deadline = time.monotonic() + MAX_SECONDS
    pipe = subprocess.PIPE
    with (
        subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as reader,
        ThreadPoolExecutor(1) as pool,
    ):
        exchange = pool.submit(reader.communicate, data)
        while wait([exchange], timeout=0.02).not_done:
            with suppress(psutil.Error):
                # On Windows, the Python of a virtual environment starts the real one as its child.
                family = [*psutil.Process(reader.pid).children(), psutil.Process(reader.pid)]
                memory = sum(process.memory_info().rss for process in family)
                if memory > MAX_MEMORY or time.monotonic() > deadline:
                    for process in family:
                        process.kill()
        return exchange.result()[0], reader.returncode
