"""Shapes, fonts and fitted text: Drawings in millimetres that know no output format and no game."""
