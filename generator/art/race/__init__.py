"""The robot race's characters, objects, card pictures, boards and cut-outs, as Drawings."""
