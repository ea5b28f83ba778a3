"""SQLite. Functions that change something return statements, for the caller to save together."""

from service.store.database import Database, Statement, StorageError
from service.store.schema import DatabaseProblem, check_database, reading

__all__ = ["Database", "DatabaseProblem", "Statement", "StorageError", "check_database", "reading"]
