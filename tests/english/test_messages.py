from tutor.evidence import SoundEvidence
from tutor.languages.english import LANGUAGE
from tutor.prompt import ABSENT


def explain(text, sound, due, heard):
    word = LANGUAGE.prompt(text).words[0]
    return LANGUAGE.explain(word, SoundEvidence(word.sounds[sound], due, due, 1.0), heard)


def test_a_message_says_what_was_heard_what_was_due_and_what_to_do():
    message = explain("think", 0, "TH", "S")
    assert message.startswith("You said /s/ as in “sun” instead of /θ/ as in “think”.")
    assert "tongue" in message
    assert message == explain("bath", 2, "TH", "S") != explain("think", 0, "TH", "F")


def test_a_schwa_is_not_taught_as_a_full_vowel():
    assert "/ə/" in explain("panda", 4, "AH", "AA")
    assert "/ʌ/" in explain("cup", 1, "AH", "AA")


def test_every_pair_has_its_own_message():
    pairs = [
        (due, heard) for due in LANGUAGE.units for heard in (*LANGUAGE.units, ABSENT, None) if due != heard
    ]
    assert len({explain("think", 0, due, heard) for due, heard in pairs}) == len(pairs)
    assert all(
        LANGUAGE.ipa("phone", unit) in LANGUAGE.explain_added(unit) for unit in set(LANGUAGE.units) - {"AH"}
    )


def test_stress_is_named_by_syllable():
    (overlay,) = LANGUAGE.prompt("panda").words[0].readings[0].overlays
    due, heard = overlay.accepted[0].name, overlay.errors[0].name
    assert explain("panda", 5, due, heard).startswith(
        "You stressed the second syllable of “panda”; stress the first"
    )
    assert explain("panda", 5, "AE1", ABSENT).startswith("Stress the first syllable")
    assert (LANGUAGE.symbol("stress", due), LANGUAGE.symbol("stress", heard)) == ("AE1", "AH1")
