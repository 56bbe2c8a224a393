"""The race played out: the card game, its simulated players, many games at once, and races balanced in
play."""
