"""The brick game's model: systems and sets, shapes, the exact solver and the deck generator."""
