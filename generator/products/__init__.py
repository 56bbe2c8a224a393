"""Game models, tables and PrintOptions in; finished Documents out."""
