"""Users' files go in; scenarios, shapes, decks and pupils come out."""
