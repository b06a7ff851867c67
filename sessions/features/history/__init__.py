"""The campaign looked back on: sessions, search, each character's story, luck and exports."""
