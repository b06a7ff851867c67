"""Tables as spreadsheet files: CSV, XLSX and pasted rows."""
