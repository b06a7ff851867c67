"""What the site as a whole adds to Django: middleware, error pages and the host's page."""
