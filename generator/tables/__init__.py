"""Text files and workbooks in; rows of cells, as their owner sees them, out."""

from generator.tables.reader import read_cells
from generator.tables.rows import Row, Table
from generator.tables.source import Source, read_source
from generator.tables.text import decode, is_workbook

__all__ = ["Row", "Source", "Table", "decode", "is_workbook", "read_cells", "read_source"]
