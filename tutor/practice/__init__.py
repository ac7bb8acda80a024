"""Ways to practise beyond a single sentence."""
