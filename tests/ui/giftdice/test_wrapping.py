import io

import pytest
from PIL import Image

from tests.office import labels, text
from tests.ui.exchange.steps import fill, invite, secret


def saved(picture, kind, **arguments):
    file = io.BytesIO()
    picture.save(file, kind, **arguments)
    return file.getvalue()


def photos(office):
    return [value for (value,) in office.sql("SELECT value FROM texts WHERE field = 'photo'")]


async def test_a_gift_is_wrapped_in_private_with_a_photo_that_can_be_removed(office):
    _, (ann, _) = await invite(office, 2)
    form = await office.click(ann, "Wrap gift")
    await office.restart()
    photo = ("IMG_1.png", saved(Image.new("RGBA", (50, 50)), "PNG"))
    values = {"gift": "*Socks* @everyone", "link": "https://example.com/a", "photo": photo}
    panel = await ann.submit_modal(form, values)
    assert r"\*Socks\* \@everyone" in text(panel)
    assert "Socks" not in text(office.table())
    assert "Wrapped: 1" in text(office.table())
    await fill(office, ann, "Wrap gift", gift="Better socks")
    assert photos(office)[0].startswith(b"\xff\xd8")
    sure = await office.click(ann, "Remove photo", await secret(office, ann))
    assert photos(office) != []
    panel = await office.click(ann, "Remove photo", sure)
    assert photos(office) == []
    assert "Better socks" in text(panel)
    assert "Remove photo" not in labels(panel)


@pytest.mark.parametrize(
    ("size", "words"), [(10, "cannot read that file"), (2**20 + 1, "larger than 1 MB")]
)
async def test_a_refused_photo_does_not_lose_the_words(office, monkeypatch, size, words):
    monkeypatch.setattr("service.photos.shrinking.MAX_PHONE_MEGABYTES", 1)
    _, (ann, _) = await invite(office, 2)
    panel = await fill(office, ann, "Wrap gift", gift="Socks", photo=("a.png", bytes(size)))
    assert words in text(panel)
    assert "Socks" in text(panel)
    assert photos(office) == []


async def test_only_a_player_wraps_and_only_until_play_starts(office):
    host, (ann, _) = await invite(office, 2)
    assert "Press **Join**" in text(await office.click(host, "Wrap gift"))
    form = await office.click(ann, "Wrap gift", await secret(office, ann))
    await office.click(host, "Start")
    assert "has begun" in text(await ann.submit_modal(form, {"gift": "Socks"}))
    assert "You have not said what you brought" in text(await secret(office, ann))
