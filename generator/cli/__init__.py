"""The command line: reads options, calls one function, and shows the result as text or JSON.

Commands import what they need when they run, so that help and quick checks start fast.
"""
