"""The channel's sentences for the page, which is never sent markup."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import TypeAlias

Span: TypeAlias = tuple[str, str]
"""A style and its text. The styles are "plain", "bold", and "art", whose text names a drawing."""
Text: TypeAlias = tuple[Span, ...]

# Users' text comes escaped, so a backslash is what keeps their asterisks from counting.
_PIECES = re.compile(r"\\(.)|(\*\*)|(`|^#+ |^-# )", re.MULTILINE)
# A TV may have no font for them, and the page has drawings instead.
_LEADING_EMOJI = re.compile("^(?:#+ )?[\u2190-\u2bff\U0001f000-\U0001faff]\ufe0f? ")


@lru_cache(maxsize=4096)
def spans(sentence: str) -> Text:
    """From a sentence as it would be sent to Discord, less the emoji that it begins with."""
    sentence = _LEADING_EMOJI.sub("", sentence)
    runs, position = [""], 0
    for found in _PIECES.finditer(sentence):
        runs[-1] += sentence[position : found.start()] + (found[1] or "")
        position = found.end()
        if found[2]:
            runs.append("")
    runs[-1] += sentence[position:]
    return tuple(("bold" if index % 2 else "plain", run) for index, run in enumerate(runs) if run)


def illustrated(text: Text, drawings: Mapping[str, str]) -> Text:
    """With these drawings in place of these words."""
    for words, drawing in drawings.items():
        text = tuple(piece for span in text for piece in _split(span, words, drawing))
    return text


def _split(span: Span, words: str, drawing: str) -> list[Span]:
    style, text = span
    if style == "art" or words not in text:
        return [span]
    pieces = [each for part in text.split(words) for each in (("art", drawing), (style, part))]
    return [piece for piece in pieces[1:] if piece[1]]
