"""The palette, our characters and objects, emoji and users' pictures, as Drawings."""
