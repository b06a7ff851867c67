"""The GM's notebook: pages of Markdown with a picture, shown to whom the GM chooses."""
