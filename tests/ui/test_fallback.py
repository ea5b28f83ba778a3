from ui.core import catalogue
from ui.core.catalogue import Catalogues


def test_what_a_language_lacks_is_said_in_english(tmp_path, monkeypatch):
    sources = {"en": "yes = Yes\nno = No\n  .b = Nope\n  .hint = A hint", "fr": "no = Non"}
    for language, source in sources.items():
        (tmp_path / "locales" / language).mkdir(parents=True)
        (tmp_path / "locales" / language / "all.ftl").write_text(source)
    monkeypatch.setattr(catalogue, "files", lambda package: tmp_path)
    say = Catalogues().choose("fr")
    assert (say("no"), say("yes"), say.part("no", "hint")) == ("Non", "Yes", "A hint")
    assert {say.one_of("no", place) for place in range(20)} == {"Non"}
    assert (say.has("yes"), say.has("maybe")) == (True, False)
