"""`python -m generator`, for where the `recorta` command is not on the path."""

from generator.cli.main import run

if __name__ == "__main__":
    run()
