"""What tools/mine_puzzles.py is made of."""
