"""The window. Only this package imports Qt, and `session`, `takes`, `pieces` and `plot` do without it."""
