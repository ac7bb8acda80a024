"""What reciters say around a passage. Each formula is one word that is neither shown nor judged."""

from functools import cache

from tutor.languages.quran.forms import Form
from tutor.languages.quran.phones import Phone
from tutor.languages.quran.tables import read_table
from tutor.languages.quran.words import build_word
from tutor.prompt import Word

_COST = 3.0


@cache
def formula(name: str) -> Word:
    row = read_table("formulas")[name]
    forms = []
    for said in row["sounds"]:
        stopped = tuple(map(Phone, said.split()))
        forms.append(Form(stopped, pause_after=True, cost=_COST))
        if "joined_by" in row:
            forms.append(Form((*stopped, Phone(row["joined_by"])), pause_after=False, cost=_COST))
    return build_word(row["text"], forms)
