"""The HTTP server: its processes, its threads, and how they start and stop."""
