"""Users' files go in; scenarios, shapes and pupils come out."""
