"""SQL. It loads and saves what `play` asks for, and decides nothing."""
