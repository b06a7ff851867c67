"""The read-only screen for a television or a video call."""
