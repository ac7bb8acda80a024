"""From an aligned take to evidence about each sound."""
