"""Picture files, emoji and words in; Drawings out. `library.PictureLibrary` is the way in."""
