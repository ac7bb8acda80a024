"""Where in a take each sound of a prompt was said."""
