"""Tables as files and pasted text: workbooks, CSV, Markdown and lists."""
