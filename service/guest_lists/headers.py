"""What a column's heading means, in each of the bot's languages."""

import re
import unicodedata
from enum import Enum, auto


class Column(Enum):
    EMAIL = auto()
    HOUSEHOLD = auto()
    REGION = auto()
    FIRST_NAME = auto()
    LAST_NAME = auto()
    NAME = auto()
    """Beside a first name it is the last, and the other way round."""


_HEADINGS = {
    Column.EMAIL: """email, mail, email address, mail address, email adresse, mailadresse, correo,
        correo electronico, direccion de correo, direccion de correo electronico,
        posta elettronica, indirizzo email, indirizzo di posta elettronica, courriel, mel,
        adresse email, adresse mail, adresse electronique, endereco de email, correio eletronico""",
    Column.HOUSEHOLD: """household, family, team, group, department, couple, haushalt, familie,
        gruppe, abteilung, paar, hogar, familia, equipo, grupo, departamento, pareja, famiglia,
        nucleo familiare, squadra, gruppo, reparto, coppia, foyer, famille, equipe, groupe,
        service, menage, departement, equipa, setor, casal""",
    Column.REGION: "region, country, land, pais, paese, nazione, regione, zona, pays, regiao",
    Column.FIRST_NAME: """first name, first, given name, forename, vorname, nombre de pila,
        nome di battesimo, prenom, prenoms, primeiro nome""",
    Column.LAST_NAME: """last name, last, surname, family name, nachname, familienname, zuname,
        apellido, apellidos, primer apellido, cognome, nom de famille, sobrenome, apelido,
        ultimo nome""",
    Column.NAME: """name, names, full name, your name, display name, first and last name, guest,
        guests, participant, participants, person, employee, namen, vollstandiger name,
        vor und nachname, gast, gaste, teilnehmer, teilnehmerin, teilnehmende, mitarbeiter,
        mitarbeiterin, mitarbeitende, nombre, nombres, nombre completo, nombre y apellido,
        nombre y apellidos, apellidos y nombre, invitado, invitados, participante, participantes,
        persona, empleado, nome, nomi, nome completo, nome e cognome, cognome e nome, nominativo,
        ospite, ospiti, invitato, invitati, partecipante, partecipanti, dipendente, nom, noms,
        nom complet, nom et prenom, prenom et nom, nom prenom, prenom nom, invite, invites,
        personne, salarie, collaborateur, nomes, nome e sobrenome, convidado, convidados, pessoa,
        funcionario, colaborador""",
}
_MEANINGS = {
    "".join(heading.split()): column
    for column, headings in _HEADINGS.items()
    for heading in headings.split(",")
}
_TOTALS = {"total", "totals", "totale", "sum", "summe", "gesamt", "subtotal", "grandtotal"}


def meaning(cell: str) -> Column | None:
    return _MEANINGS.get("".join(_words(cell)))


def likely_meaning(cell: str) -> Column | None:
    """Of a form's question, such as "What is your first name?" """
    words = _words(cell)
    runs = ["".join(words[at : at + size]) for size in (3, 2, 1) for at in range(len(words))]
    found = [_MEANINGS[run] for run in runs if run in _MEANINGS and run not in ("first", "last")]
    return next((one for one in found if one is not Column.NAME), found[0] if found else None)


def is_total(cell: str) -> bool:
    return "".join(_words(cell)) in _TOTALS


def _words(cell: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", cell[:200].casefold())
    return re.findall(
        r"[^\W\d_]+", "".join(one for one in letters if not unicodedata.combining(one))
    )
