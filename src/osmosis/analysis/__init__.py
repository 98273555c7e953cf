"""What can be known about a deal or a position: solver, coach, review and odds."""
