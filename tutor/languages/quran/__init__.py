"""The Qur'an in the reading of Hafs: letters, vowels and tajweed."""

from tutor.languages.quran.language import Quran

LANGUAGE = Quran()
