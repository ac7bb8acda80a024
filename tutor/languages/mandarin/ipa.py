"""Units and tones in IPA."""

from tutor.languages.mandarin.pinyin import Syllable
from tutor.languages.mandarin.units import APICAL, final_unit

HALF_THIRD = "˨˩"
"""The third tone before another syllable: low, without the final rise."""

_TABLE = """
b p  p pʰ  m m  f f  d t  t tʰ  n n  l l  g k  k kʰ  h x  j tɕ  q tɕʰ  x ɕ
zh ʈʂ  ch ʈʂʰ  sh ʂ  r ʐ  z ts  c tsʰ  s s
a a  o o  e ɤ  ai aɪ  ei eɪ  ao ɑʊ  ou oʊ  an an  en ən  ang ɑŋ  eng əŋ  ong ʊŋ  er ɚ  ii ɨ
i i  ia ja  ie jɛ  iao jɑʊ  iu joʊ  ian jɛn  in in  iang jɑŋ  ing iŋ  iong jʊŋ  io jo  iai jaɪ
u u  ua wa  uo wo  uai waɪ  ui weɪ  uan wan  un wən  uang wɑŋ  ueng wəŋ  v y  ve ɥɛ  van ɥɛn  vn yn
1 ˥  2 ˧˥  3 ˨˩˦  4 ˥˩  5 ˧
"""
_IPA = dict(zip(_TABLE.split()[::2], _TABLE.split()[1::2], strict=True))


def unit_ipa(unit: str) -> str:
    return _IPA[unit] if unit else ""


def final_ipa(syllable: Syllable) -> str:
    unit = final_unit(syllable)
    if not syllable.erhua:
        return _IPA[unit]
    if unit == APICAL:
        return "əɻ"
    vowel = _IPA[unit].rstrip("nɪ").replace("e", "ə")
    return vowel.replace("ŋ", "\u0303") + ("əɻ" if vowel in ("i", "y") else "ɻ")
