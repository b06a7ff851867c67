"""The GM's tables: each campaign's own copy of the numbers and lists that its game plays with."""

from campaigns.tables.archive import dump_tables, load_tables
from campaigns.tables.storage import install_stock, tables_of

__all__ = ["dump_tables", "install_stock", "load_tables", "tables_of"]
