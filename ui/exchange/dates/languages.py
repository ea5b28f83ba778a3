"""Telling French and Portuguese from the rest, for the few words whose meaning depends on it."""

import re

from ui.exchange.dates.text import Text, whole

_FRENCH = (
    whole(
        "lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche|demain|aujourd|prochaine?|semaines?"
        "|janv(?:ier)?|fevr(?:ier)?|mars|avr(?:il)?|juin|juil(?:let)?|aout|(?:sept|dec)embre"
        "|octobre|heures?|midi|minuit|matin|soir|soiree|nuit|aprem|jours?|et (?:demie?|quart)"
    ),
    r"\b(?:vers|des) \d\d?(?: ?h|:)",
    # Italian "le 18" is an hour, so no other time stands beside it.
    r"^le \d\d?(?:$|[ ,-]+(?:a |de )?\d\d?(?: ?h|:))|\d ?h[ \d]*,? le \d",
    r"\b(?:jeu|sam|dim)\.?(?: \d\d?)? a \d",
    # Two hours or two days, unlike in "17h et 14h pt" and "5:30 et 18 Dec".
    r"\d ?h ?\d* et \d\d? ?h(?![ \d/]*[cmp][sd]?t\b)",
    r"(?:^|^le |\bentre )[\d/]+ et (?:le )?\d",
)
_PORTUGUESE = (
    whole(
        "(?<!la )(?:segunda|quarta|quinta|sexta)|terca|feira|hoje|hj|a?manha|noite|d?a tarde"
        "|(?:jan|fever)eiro|maio|ju[nl]ho|(?:set|nov|dez)embro|outubro|de (?:dez|marco)|meio|meia"
        "|[nd]o dia|daqui|em|ao|pelas|que vem|(?:proxima|na|n?esta) (?:seg|ter|qua|qui|sex)"
    ),
    r"\bd?as (?:\d|duas|tres|quatro|cinco|seis|sete|oito|nove|dez|onze)",
    r"\d[ /]?(?:fev|out)\b",
    r"\b(?:seg|ter|qua|qui|sex)\.?,? (?:dia )?\d",
    # German has "Uhr", and a dot after the day or a weekday of two letters.
    r"^(?!(?:mo|di|mi|do|fr|sa|so)\b).*\d[ /]?dez\b.*\dh",
)


def is_french(text: Text) -> bool:
    accented = re.search(r"\bdéc\b|\bà \d", text.shown.lower()) is not None
    return _has(text, _FRENCH) or (accented and not is_portuguese(text))


def is_portuguese(text: Text) -> bool:
    return _has(text, _PORTUGUESE)


def usual_zones(text: Text) -> tuple[str, ...]:
    """Where those who write so tend to live. A question has no room to offer these to everyone."""
    if is_french(text):
        return "Europe/Paris", "America/Toronto"
    if is_portuguese(text):
        return "America/Sao_Paulo", "Europe/Lisbon", "America/Manaus"
    return ()


def _has(text: Text, patterns: tuple[str, ...]) -> bool:
    return any(re.search(pattern, text.plain) for pattern in patterns)
