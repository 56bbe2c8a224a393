"""A broken or unfair layout in; the nearest legal one out. `fix.repair` is the way in."""
