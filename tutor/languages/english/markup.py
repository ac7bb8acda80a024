"""What pasted text holds that nobody reads out: tags, link targets, footnote marks, smileys."""

import html
import re

_INLINE = "a|b|i|u|s|em|strong|span|mark|font|code|small|sub|sup"
_BLOCK = "p|br|hr|div|h[1-6]|ul|ol|li|img|table|tr|td|th|html|head|body|title|pre|blockquote|script|style"
_ATTRIBUTES = r"(?:\s+[\w-]+=[^<>]{0,2000})?\s?/?"
_MARKUP = re.compile(
    rf"""(?P<entity>&(?:[A-Za-z]{{2,8}}|\#\d{{1,6}}|\#[xX][\dA-Fa-f]{{1,5}});)
    | (?P<within_word>(?<=[A-Za-z])(?:</?(?i:{_INLINE}){_ATTRIBUTES}>|\*\*)(?=[A-Za-z]))
    | </?(?i:{_INLINE}|{_BLOCK}){_ATTRIBUTES}>
    | \x1b\[[\d;]{{0,20}}m  # A terminal's colours.
    | \]\((?:https?://|www\.)[^\s()]{{1,2000}}\)
    | (?<=[A-Za-z.,;:!?”"\]])\[\d{{1,3}}\]
    | (?:(?<=[A-Za-z]{{3}})|(?<=[.,;:!?”"]))[⁰¹²³⁴-⁹]+
    | (?<!\S)(?:[:;]-?[DPpOo]|[xX]D|<3)(?![^\s.,!?])
    | [^\x00-\x7f]\ufe0f | [\d\#*]\ufe0f?\u20e3  # Letters and digits drawn as emoji.
    """,
    re.VERBOSE,
)
_INVISIBLE = "\u200b"


def without_markup(text: str) -> str:
    """As long as `text`, so that each word keeps its place."""
    return _MARKUP.sub(_replacement, text)


def _replacement(match: re.Match[str]) -> str:
    if match["entity"]:
        return html.unescape(match[0]).ljust(len(match[0]), _INVISIBLE)
    return (_INVISIBLE if match["within_word"] else " ") * len(match[0])
