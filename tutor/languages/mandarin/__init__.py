"""Standard Mandarin: initials, finals and tones."""

from tutor.languages.mandarin.language import Mandarin

LANGUAGE = Mandarin()
