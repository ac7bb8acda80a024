"""Phones and stress patterns as a learner sees them."""

from tutor.languages.english.phones import Phones, is_vowel, unit_of

_SYMBOLS = (
    "AA ɑ,AE æ,AH ʌ,AO ɔ,AW aʊ,AY aɪ,B b,CH tʃ,D d,DH ð,EH ɛ,ER ɝ,EY eɪ,F f,G ɡ,HH h,IH ɪ,IY i,JH dʒ,K k,L l,"
    "M m,N n,NG ŋ,OW oʊ,OY ɔɪ,P p,R ɹ,S s,SH ʃ,T t,TH θ,UH ʊ,UW u,V v,W w,Y j,Z z,ZH ʒ,AH0 ə,ER0 ɚ"
)
_IPA = dict(map(str.split, _SYMBOLS.split(",")))


def phone_ipa(phone: str) -> str:
    return _IPA.get(phone) or _IPA[unit_of(phone)]


def word_ipa(phones: Phones) -> str:
    marked = sum(map(is_vowel, phones)) > 1
    return "".join(("ˈ" if marked and phone.endswith("1") else "") + phone_ipa(phone) for phone in phones)
