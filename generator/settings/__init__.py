"""Defaults, `recorta.toml` and typed options in; PrintOptions out."""
