"""The rules of the games. Standard library only, and no I/O."""
