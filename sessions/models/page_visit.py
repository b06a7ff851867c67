"""What each reader has already seen of the notebook."""
