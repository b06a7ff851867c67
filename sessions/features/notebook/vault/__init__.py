"""Notes in and out, as Markdown files or an Obsidian vault."""
