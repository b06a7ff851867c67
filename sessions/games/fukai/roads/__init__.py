"""Roads on a map, and routes planned along them."""
