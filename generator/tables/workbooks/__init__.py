"""An xlsx, ods or xls file in; the rows of one sheet out."""
