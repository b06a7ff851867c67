"""Play: game sessions, the journal, rolls, requests and history."""
