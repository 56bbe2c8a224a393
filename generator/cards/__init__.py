"""A template and a row's values in; Cards out."""
