"""Judging the tutor against labelled recordings, and choosing its thresholds."""
