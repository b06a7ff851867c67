"""The GM's pages for the tables: Django's admin, mounted under one campaign's address."""
