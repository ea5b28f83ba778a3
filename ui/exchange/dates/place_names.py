"""Which zones a name can mean. There is no list of towns: an unknown one costs a question."""

from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo

from babel.core import get_global

from ui.exchange.dates import zones
from ui.exchange.dates.text import plain_name
from ui.exchange.dates.vocabulary import locales

# People write CET in summer too, and mean the clock on their wall.
_REGIONS = {
    "utc|z|zulu|etc utc": "UTC",
    "temps universel|temps universel coordonne|universal coordenado|coordenada universal": "UTC",
    "gmt|de greenwich|meridiano de greenwich": "Europe/London UTC",
    "bst|uk|british|england|scotland|wales": "Europe/London",
    "britanico|britanica|britannique|inglaterra|angleterre": "Europe/London",
    "wet|wez|europa ocidental|europe de l ouest": "Europe/Lisbon",
    "hora portuguesa|portugal continental|hora de portugal|horario de portugal": "Europe/Lisbon",
    "hora de portugal continental|horario de portugal continental": "Europe/Lisbon",
    "west": "Europe/Lisbon America/Los_Angeles",
    "cet|cest|mez|mesz|central european|central europe|europa central": "Europe/Berlin",
    "mitteleuropaische|mitteleuropaischer|german|deutsche|deutscher|berliner": "Europe/Berlin",
    "europe centrale|hnec|haec|francaise|france metropolitaine": "Europe/Paris",
    "belge": "Europe/Brussels",
    "wiener": "Europe/Vienna",
    "schweizer|swiss": "Europe/Zurich",
    "italiana|italiane|italian": "Europe/Rome",
    "peninsular|peninsula|espanola|spanish": "Europe/Madrid",
    "canaria": "Atlantic/Canary",
    "eet|eest|oez|eastern european|europa oriental|europe de l est": "Europe/Athens",
    "msk": "Europe/Moscow",
    "et|est|edt|eastern|east coast|nyc|ny|hora del este": "America/New_York",
    "horario do leste|padrao do leste|verao do leste|oriental norte americana": "America/New_York",
    "de l est|de l est nord americain|hne|hae|quebec": "America/Toronto",
    "heure du centre|normale du centre|avancee du centre|hnc": "America/Winnipeg",
    "centre nord americain|central norte americana": "America/Chicago",
    "rocheuses|hnr|das montanhas|montanha norte americana": "America/Denver",
    "du pacifique|du pacifique nord americain|hnp": "America/Vancouver",
    "pacifico norte americana": "America/Los_Angeles",
    "ct|cdt": "America/Chicago",
    "central|hora del centro": "America/Chicago America/Mexico_City",
    "cst": "America/Chicago America/Mexico_City Asia/Shanghai",
    "mt|mdt": "America/Denver",
    "mst|mountain": "America/Denver America/Phoenix",
    "pt|pst|pdt|pacific|west coast|la": "America/Los_Angeles",
    "pacifico": "America/Los_Angeles America/Mazatlan",
    "arizona": "America/Phoenix",
    "akst|akdt|alaska": "America/Anchorage",
    "hst|hawaii": "Pacific/Honolulu",
    "adt": "America/Halifax",
    "atlantic|de l atlantique|do atlantico": "America/Halifax America/Puerto_Rico",
    "ast": "America/Halifax America/Puerto_Rico Asia/Riyadh",
    "usa|us|eeuu": "America/New_York America/Chicago America/Denver America/Los_Angeles",
    "cdmx": "America/Mexico_City",
    "cot": "America/Bogota",
    "pet": "America/Lima",
    "clt|clst": "America/Santiago",
    "art": "America/Argentina/Buenos_Aires",
    "brt|brst|brasilia|rio de janeiro|horario do rio": "America/Sao_Paulo",
    "do amazonas": "America/Manaus",
    "wat": "Africa/Lagos",
    "cat": "Africa/Maputo",
    "eat": "Africa/Nairobi",
    "sast": "Africa/Johannesburg",
    "gst": "Asia/Dubai",
    "ist": "Asia/Kolkata Europe/Dublin Asia/Jerusalem",
    "pkt": "Asia/Karachi",
    "sgt": "Asia/Singapore",
    "hkt": "Asia/Hong_Kong",
    "pht": "Asia/Manila",
    "jst": "Asia/Tokyo",
    "kst": "Asia/Seoul",
    "awst": "Australia/Perth",
    "acst|acdt": "Australia/Adelaide Australia/Darwin",
    "aest|aet": "Australia/Sydney Australia/Brisbane",
    "aedt": "Australia/Sydney",
    "nzst|nzdt|nzt|nz": "Pacific/Auckland",
}
# The zone database knows one place of each name, and hosts live in the others too.
_NAMESAKES = {
    "san juan": "America/Puerto_Rico America/Argentina/San_Juan",
    "cordoba": "Europe/Madrid America/Argentina/Cordoba America/Mexico_City",
    "merida": "America/Merida Europe/Madrid America/Caracas",
    "la rioja": "Europe/Madrid America/Argentina/La_Rioja",
    "granada|grenade": "Europe/Madrid America/Grenada America/Managua",
    "santiago": "America/Santiago Europe/Madrid America/Santo_Domingo",
    "san luis": "America/Argentina/San_Luis America/Mexico_City",
    "la paz": "America/La_Paz America/Mazatlan",
    "guadalupe": "America/Mexico_City America/Guadeloupe",
    "santarem": "Europe/Lisbon America/Santarem",
    "victoria": "Australia/Melbourne America/Vancouver",
    "georgia|georgie": "America/New_York Asia/Tbilisi",
    "jersey": "Europe/Jersey America/New_York",
    "norfolk": "Europe/London America/New_York Pacific/Norfolk",
    "petersburg": "Europe/Moscow America/New_York",
    "st johns": "America/St_Johns America/Antigua",
    "antigua": "America/Antigua America/Guatemala",
    "salvador": "America/Bahia America/El_Salvador",
    "sao vicente": "America/Sao_Paulo Atlantic/Cape_Verde Europe/Lisbon America/St_Vincent",
}
# Far more often a word, a person or another town than the remote zone of that name.
_NOT_PLACES = (
    "christmas|easter|pascua|pasqua|navidad|natale|reunion|riunione|center|wake|midway|oral|nome|virgin"
    "|resolute|stanley|dawson|knox|johnston|chatham|cocos|wallis|kanton|canton|creston|monticello"
    "|marengo|beulah|vincennes|currie|santa isabel|chad|jordan|mahe|thule|yap|truk|bahia|trinidad"
    "|reuniao|monde|gana|damas|dominique|marquises|camaroes|sao cristovao|sao martinho"
    "|baia|tunes|sao bartolomeu|santa helena|sainte helene|saint christophe"
)
ONLY_HINTS = {
    "la reunion": "Indian/Reunion",
    "maurice": "Indian/Mauritius",
    "porto": "Europe/Lisbon",
    "rio": "America/Sao_Paulo",
}
"""As often a word or a person. Their zone is offered first, but never assumed."""
WORDS_WITHOUT_ACCENT = frozenset(("franca", "ira", "oma", "ama", "suede", "servia"))
"""França is a country and Franca a town in Brazil. Omã is a country and Oma a grandmother."""
ALSO_IN_PORTUGAL = frozenset(("pt", "lagos", "belem"))
ALSO_WORDS = frozenset(("la", "art", "pet", "cot", "cat", "eat", "wat", "wet", "us", "turkey"))
"""Places only when typed in capitals."""
_CONTINENTS = ("Africa", "America", "Asia", "Atlantic", "Europe", "Indian", "Pacific")
_AUSTRALIAN = "Adelaide|Brisbane|Canberra|Darwin|Hobart|Melbourne|Perth|Queensland|Sydney|Tasmania"
# These stand for their country's clocks, rather than whichever zone is first in the alphabet.
_POPULOUS = (
    "America/Toronto",
    "America/Vancouver",
    "America/Edmonton",
    "America/Winnipeg",
    "America/Halifax",
    "America/Guayaquil",
    "Asia/Shanghai",
    "Asia/Jakarta",
    "Australia/Brisbane",
    "Europe/Lisbon",
    "Europe/Moscow",
)


@cache
def names(languages: tuple[str, ...]) -> dict[str, tuple[str, ...]]:
    """The likeliest zone comes first."""
    keys = sorted(zones.keys())
    countries = _countries(languages)
    known = countries | _cities(keys, languages)
    # Only in French is it the city.
    known |= {name: countries[name] for name in ("mexico",) if name in countries}
    for name in _NOT_PLACES.split("|"):
        known.pop(name, None)
    known |= {plain_name(key): (key,) for key in keys}
    for some, meant in (_REGIONS | _NAMESAKES | ONLY_HINTS).items():
        known |= dict.fromkeys(some.split("|"), tuple(meant.split()))
    return known


def is_region(name: str) -> bool:
    """Whether the name's zone only stands in for a region, as Berlin does for CET."""
    return any(name in some.split("|") for some in _REGIONS)


def _cities(keys: list[str], languages: tuple[str, ...]) -> dict[str, tuple[str, ...]]:
    # The other keys end in "West" or "General", or name a base in Antarctica.
    towns = {key for key in keys if key.startswith(_CONTINENTS)}
    towns.update(f"Australia/{town}" for town in _AUSTRALIAN.split("|"))
    local = [
        (zone["city"], key)
        for one in locales(languages)
        for key, zone in one.time_zones.items()
        if key in towns and "city" in zone
    ]
    english = [(key.rpartition("/")[2], key) for key in keys if key in towns]
    return {plain_name(city): (zones.canonical(key),) for city, key in (*local, *english)}


def _countries(languages: tuple[str, ...]) -> dict[str, tuple[str, ...]]:
    territories = [one.territories for one in locales(languages)]
    known: dict[str, tuple[str, ...]] = {}
    for code, keys in get_global("territory_zones").items():
        if clocks := _different_clocks([key for key in keys if zones.is_zone(key)]):
            known |= {plain_name(some[code]): clocks for some in territories if code in some}
    return known


def _different_clocks(keys: list[str]) -> tuple[str, ...]:
    """One of each, since all twelve zones of Argentina show the same time."""
    if len(keys) < 2:
        return tuple(keys)
    by_clock: dict[object, str] = {}
    for key in [key for key in (*zones.COMMON, *_POPULOUS) if key in keys] + sorted(keys):
        seasons = (datetime(2030, month, 1, tzinfo=ZoneInfo(key)) for month in (1, 7))
        by_clock.setdefault(tuple(moment.utcoffset() for moment in seasons), key)
    return tuple(by_clock.values())
