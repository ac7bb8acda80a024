"""From samples to the probability of each unit in each frame."""
