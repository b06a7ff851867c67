"""How anything is played: the journal, actions, requests and live screens. It knows no game."""
