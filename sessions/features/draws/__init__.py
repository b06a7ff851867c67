"""Random tables: any table or list of a page, drawn from by the GM."""
