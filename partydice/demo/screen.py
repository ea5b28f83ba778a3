"""The big screen and a guest's phone beside the demo's chat. They follow the game being played."""

from bot.client import PartyBot
from engine.table import Stage
from service.use_cases import links
from service.use_cases.acting import Actor
from web.settings import WebSettings

SETTINGS = WebSettings(port=0, framed_by="http://127.0.0.1:* http://localhost:*")

STYLE = """
.big-screen, .phone { display: none; }
@media (min-width: 1100px) {
  .messages-sidebar, #messages-toggle { display: none; }
  .preview-workspace > .preview-stage { flex: 0 0 clamp(420px, 32vw, 560px); }
  .big-screen { display: flex; flex: 1; flex-direction: column; justify-content: center; }
  .big-screen { gap: 12px; min-width: 0; padding: 20px; background: #17181b; }
  .big-screen iframe { width: 100%; aspect-ratio: 16 / 9; border: 0; border-radius: 10px; }
  .phone { display: flex; flex: 0 0 340px; flex-direction: column; justify-content: center; }
  .phone { gap: 12px; padding: 12px 12px 12px 0; background: #17181b; }
  .phone iframe { flex: 0 1 720px; border: 6px solid #000; border-radius: 24px; }
  :is(.big-screen, .phone) a { color: #b5bac1; text-align: center; }
}
"""
SCRIPT = """
{
  const sides = ["big-screen", "phone"].map((className) => {
    const frame = document.createElement("iframe");
    frame.allow = "autoplay; fullscreen; screen-wake-lock";
    const caption = Object.assign(document.createElement("a"), { target: "_blank" });
    const side = Object.assign(document.createElement("aside"), { className });
    side.append(frame, caption);
    document.getElementById("preview-workspace").append(side);
    return side;
  });
  const follow = async () => {
    const shown = sides[0].offsetWidth ? await (await fetch("/?screen")).json() : [];
    shown.forEach(({ link, label }, place) => {
      const [frame, caption] = sides[place].children;
      if (link !== frame.src) frame.src = caption.href = link;
      frame.title = caption.textContent = label;
    });
    setTimeout(() => follow().catch(() => {}), 1000);
  };
  follow();
}
"""
_PLAYED_LAST = (
    "SELECT id FROM tables WHERE stage != 'over' OR id = ?1"
    " ORDER BY running DESC, running AND id = ?1 DESC, saved_at DESC, id DESC LIMIT 1"
)


class SideScreen:
    def __init__(self, bot: PartyBot, labels: tuple[str, str]) -> None:
        self._service, self._screens = bot.service, bot.ui.website.screens
        self._website = bot.ui.website
        self._labels = labels
        self._table = 0
        self._link = self._join_link = "about:blank"

    async def now_showing(self) -> list[dict[str, str]]:
        screens = self._screens
        for (table,) in await self._service.database.read(_PLAYED_LAST, self._table):
            if table != self._table or screens.has_link(table):
                self._table, self._link = table, await screens.link(table)
                self._join_link = await self._join_link_of(table)
        links = zip((self._link, self._join_link), self._labels, strict=True)
        return [{"link": link, "label": label} for link, label in links]

    async def _join_link_of(self, party_id: int) -> str:
        """As its host would ask for it. A party that is over keeps its guest's page."""
        record = await self._service.parties.get(party_id)
        if record.table.stage is Stage.OVER:
            return self._join_link
        actor = Actor(self._service, party_id, record.people[record.table.host], record.guild)
        return await self._website.url(record.join_token or await links.open_join_link(actor))
