"""Recipes that make the files in models/. Needs the 'train' extra."""
