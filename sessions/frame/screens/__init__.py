"""What a page is made of: panels, their parts and the log."""
