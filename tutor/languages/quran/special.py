"""Hafs's special places, from assets/quran/special.toml."""

from dataclasses import replace

from tutor.languages.quran.mushaf import Verse
from tutor.languages.quran.phones import Spoken, spoken_words
from tutor.languages.quran.tables import read_table


def permitted_words(verse: Verse) -> list[tuple[Spoken, ...]]:
    """For each word of a verse, its usual reading and then any other."""
    table = read_table("special")
    usual = spoken_words(verse)
    for touch in table["touch"]:
        if touch["verse"] == str(verse):
            word = usual[touch["word"] - 1]
            joined = tuple(
                replace(phone, marks=phone.marks | {touch.get("mark", "")}, also=tuple(touch.get("also", ())))
                if phone.symbol == touch["sound"]
                else phone
                for phone in word.joined
            )
            usual[touch["word"] - 1] = replace(word, joined=joined)
    variants = [tuple(place["variant"].items()) for place in table["place"] if str(verse) in place["verses"]]
    return list(zip(usual, *(spoken_words(verse, variant) for variant in variants), strict=True))
