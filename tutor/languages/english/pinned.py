"""What passes for a word whose phones are given in braces."""

import re
from dataclasses import replace

from tutor.errors import TextError
from tutor.languages.english.allophones import with_allophones
from tutor.languages.english.forms import Form, Segment, plain
from tutor.languages.english.lexicon import is_bath_word, is_function_word, pronunciations
from tutor.languages.english.phones import (
    UNITS,
    Phones,
    distance,
    has_primary,
    is_vowel,
    unit_of,
    units_of,
)
from tutor.languages.matching import line_up
from tutor.prompt import ABSENT

MAX_PHONES = 100


def parse_pin(content: str) -> Phones:
    phones = tuple(content.upper().split())
    if len(phones) > MAX_PHONES:
        raise TextError(f"A pinned reading may have at most {MAX_PHONES} phones.")
    for phone in phones:
        if phone not in UNITS and not (is_vowel(phone) and re.fullmatch("..[012]", phone)):
            raise TextError(
                f"“{phone[:20]}” is not an ARPAbet phone: pin a word with spaces between its phones, "
                "as in read{R EH1 D}."
            )
    return phones


def pinned_forms(spelling: str, pin: Phones) -> list[Form]:
    """The pin's form, then a function word's weak and strong forms if the pin is one of them."""
    known = pronunciations(spelling)
    nearest = min(known, key=lambda phones: _cost(pin, phones), default=pin)
    forms = [with_allophones(_beside(pin, nearest, spelling))]
    if is_function_word(spelling) and _allows(forms[0], nearest):
        forms += [with_allophones(plain(phones)) for phones in known]
    return forms


def _cost(pin: Phones, phones: Phones) -> tuple[float, int]:
    pairs = line_up(pin, phones, distance)
    edits = sum(1 if i is None or j is None else distance(pin[i], phones[j]) for i, j in pairs)
    return edits, sum(a != b for a, b in zip(pin, phones, strict=False))


def _allows(form: Form, phones: Phones) -> bool:
    reached = {0}
    for segment in form:
        skipped = reached if segment.extra or ABSENT in segment.others else set()
        reached = skipped | {
            at + 1 for at in reached if at < len(phones) and unit_of(phones[at]) in segment.accepted
        }
    return len(phones) in reached


def _beside(pin: Phones, known: Phones, spelling: str) -> Form:
    """The pin, with what the dictionary adds: missing stress, and the other accent's sounds."""
    pairs = line_up(pin, known, distance)
    edits = sum(i is None or j is None or unit_of(pin[i]) != unit_of(known[j]) for i, j in pairs)
    # One changed phone in a stressed pin is meant; anything else may be a British transcription.
    loose = edits > 1 or not has_primary(pin)
    form = []
    for i, j in pairs:
        usual = "" if j is None else known[j]
        following = "" if j is None else "".join(units_of(known[j + 1 : j + 2]))
        if i is None:
            is_coda_r = usual == "R" and not is_vowel(following)
            if is_coda_r or (usual in ("AH0", "IH0") and following in ("L", "N", "M")):
                form.append(Segment(usual, extra=True))
            continue
        segment = Segment(pin[i])
        if is_vowel(pin[i]) and not (has_primary(pin) and pin[i][2:]):
            segment = replace(segment, phone=segment.unit + (usual[2:] or ("0" if i else "2")))
        if segment.unit == "AH" and unit_of(usual) in ("R", "ER"):
            segment = segment.allowing(["ER", "R", ABSENT] if usual == "R" else ["ER"])
        elif loose and segment.unit == "AH" and j is None and i and is_vowel(pin[i - 1]):
            segment = segment.allowing([ABSENT])  # the glide of British "really"
        elif loose and segment.unit == "AH" and unit_of(usual) in ("AA", "AO"):
            segment = segment.allowing(["AA", "AO"])  # LOT, for which ARPAbet has no symbol
        elif loose and segment.unit == "AA" and unit_of(usual) == "AE" and is_bath_word(spelling):
            segment = segment.allowing(["AE"])
        form.append(segment)
    return tuple(form)
