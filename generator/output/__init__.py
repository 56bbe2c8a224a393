"""Documents and text in; files out. Nothing else in Recorta writes a file."""
