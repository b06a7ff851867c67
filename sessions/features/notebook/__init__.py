"""The notebook: linked pages of Markdown, each with its readers and its secret passages."""
