"""Where in the log a page came up."""
