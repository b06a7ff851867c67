"""An import of notes, from its preview to its report."""
