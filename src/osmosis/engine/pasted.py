"""Text that has been through a terminal, an editor, mail or chat."""

import re
import unicodedata

_COLOUR_CODE = re.compile(r"\x1b(\[[0-9;:]*[mK]|\(B)")


def plain_text(text: str) -> str:
    """The text without colour codes and invisible signs, and with plain dashes and spaces."""
    return _COLOUR_CODE.sub("", text.translate({ord(sign): _plain(sign) for sign in set(text)}))


def _plain(sign: str) -> str:
    category = unicodedata.category(sign)
    if category == "Pd" or sign == "\N{MINUS SIGN}":
        return "-"
    if category == "Cf" or sign in "\0\x1a":  # Byte order marks, soft hyphens and padding.
        return ""
    return "x" if sign == "\N{MULTIPLICATION SIGN}" else unicodedata.normalize("NFKC", sign)
