import pytest

RIGHT = """
either: IY DH ER; either: AY DH AH; of them: AH V; of them: AH; and: AH N; can: K N; water: W AA D ER;
get it: G EH D; twenty: T W EH N IY; button: B AH T N; bottle: B AA D L; right now: R AY;
packed two: P AE K; next day: N EH K S; facts: F AE K S; some more: S AH; ten boys: T EH M;
ten girls: T EH NG; did you: D IH JH; this shop: DH IH SH; have to: HH AE F; tree: CH R IY;
family: F AE M L IY; happy: HH AE P IH; caught: K AA T; marry: M AE R IY; sing: S IY NG;
prince: P R IH N T S; prints: P R IH N S; car: K AA; near: N IH AH; bath: B AA TH; tune: T Y UW N;
schedules: SH EH D Y UW L Z; dictionary: D IH K SH AH N R IY; around: AH R AW N D; Z: Z EH D
"""
WRONG = """
think: S IH NG K; packed all: P AE K; bags: B AE G; packed, two: P AE K; ship: SH IY P; sheep: SH IH P;
bad: B EH D; bad time: B AE T; full: F UW L; very: W EH R IY; light: R AY T; right: L AY T; sing: S IH N;
seat: S IY; cat: K AA T; born: B AA N; bird: B AH D; hat: AE T; this: D IH S; zoo: S UW; eyes: AY S;
cup: K AA P; late: L EH T; time: D AY M; us: Y UW EH S; play: P EY; food: F Y UW D
"""
PINNED_RIGHT = """
read{R EH1 D}: R EH D; BORN{B AO0 N}: B AO R N; HEAR{HH IH AH0}: HH IY R; OVER{OW1 V AH0}: OW V ER;
NOT{N AH0 T}: N AA T; ASK{AA0 S K}: AE S K; FOR{F AO0}: F ER; SEVEN{S EH1 V N}: S EH V AH N;
TO{T UW0}: T AH; CAR{K AA0 R}: K AA; BETTER{B EH1 T AH0}: B EH D ER; REALLY{R IH AH1 L IY0}: R IH L IY;
DO{D UH0}: D UW
"""
PINNED_WRONG = """
read{R EH1 D}: R IY D; read{R EH0 D}: R IY D; think{S IH1 NG K}: TH IH NG K; cop{K AH1 P}: K AA P;
the{D AH0}: DH AH; can{K EH1 N}: K AE N; ship{SH IY0 P}: SH IH P; bird{B AH1 D}: B ER D;
BORN{B AO0 N}: B AA N; CUP{K AH0 P}: K IH P
"""


def cases(*tables):
    return [[part.strip() for part in case.split(":")] for table in tables for case in table.split(";")]


@pytest.mark.parametrize(("text", "said"), cases(RIGHT, PINNED_RIGHT))
def test_fluent_forms_pass(passes, text, said):
    assert passes(text, said)


@pytest.mark.parametrize(("text", "said"), cases(WRONG, PINNED_WRONG))
def test_real_contrasts_are_kept(passes, text, said):
    assert not passes(text, said)


def test_h_drops_only_inside_a_phrase(passes):
    assert passes("tell her", "ER", word=1)
    assert not passes("her book", "ER")
