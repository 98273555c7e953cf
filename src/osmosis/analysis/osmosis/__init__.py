"""The solver, the coach and the explanations of Osmosis and Peek."""
