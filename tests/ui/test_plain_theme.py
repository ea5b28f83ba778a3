import io

from PIL import Image

from tests.office import text
from tests.ui.exchange.steps import invite, last_dm, secret
from tests.ui.test_catalogue import CHRISTMAS
from ui.art.palette import BERRY, FIR, PINE


def colours(office, message):
    (picture,) = message.attachments
    opened = Image.open(io.BytesIO(office.env.backend.cdn.get(picture.url))).convert("RGB")
    return {colour for _, colour in opened.getcolors()}


async def test_the_plain_theme_changes_words_pictures_and_the_screen_but_no_name(office):
    host, guests = await invite(office, names=["Santa", "Bo", "Cy"], mode="double")
    assert {PINE, FIR} <= colours(office, office.table())
    await office.host(host, "Plain theme")
    await office.restart()
    await office.host(host, "Draw names")
    await office.wait(10)
    assert not {PINE, FIR, BERRY} & colours(office, office.table())
    assert "Santa, Bo, Cy" in text(office.table())
    said = last_dm(office, guests[0]) + text(await secret(office, guests[0]))
    assert "Secret Friend gift" in said and not CHRISTMAS.search(said)
    await office.host(host, "Start")
    assert not {PINE, FIR, BERRY} & colours(office, office.table())
    context = await office.context()
    assert (await office.bot.ui.presenters["giftdice"].scene(context)).heading.is_plain


async def test_the_next_party_can_take_over_theme_handover_and_budgets(office):
    office.command = "secretsanta"
    host, _ = await invite(office, 3, regions="EU, UK", handover="digital")
    await host.submit_modal(
        await office.host(host, "Dates and regions"), {"regions": "EU, UK", "budgets": "EU: 5 €"}
    )
    for label in ("Plain theme", "The company pays", "Draw names"):
        await office.host(host, label)
    await office.click(host, "Close it, names stand", await office.slash(host, "secretsanta end"))
    await office.click(host, "Same as last time", await office.slash(host, "secretsanta new"))
    await office.wait(5)
    for said in ("Secret Friend", "EU 5 €", "vouchers", "company pays"):
        assert said in text(office.table())
