"""Recorta: print-and-play classroom and table games."""
