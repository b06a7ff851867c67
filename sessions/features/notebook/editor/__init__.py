"""Writing pages: the editor, its drafts, and earlier versions."""
