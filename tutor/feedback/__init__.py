"""From evidence to verdicts and messages, at a learner's level."""
