"""The English for every problem code (`SENTENCES`) and Term (`TERMS`), a module for each area."""
