"""The whole campaign as one file to read or print."""
