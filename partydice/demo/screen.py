"""The big screen beside the demo's chat. It follows the game that is being played."""

from bot.client import PartyBot
from web.settings import WebSettings

SETTINGS = WebSettings(port=0, framed_by="http://127.0.0.1:* http://localhost:*")

STYLE = """
.big-screen { display: none; }
@media (min-width: 1100px) {
  .messages-sidebar, #messages-toggle { display: none; }
  .preview-workspace > .preview-stage { flex: 0 0 560px; }
  .big-screen { display: flex; flex: 1; flex-direction: column; justify-content: center; }
  .big-screen { gap: 12px; min-width: 0; padding: 20px; background: #17181b; }
  .big-screen iframe { width: 100%; aspect-ratio: 16 / 9; border: 0; border-radius: 10px; }
  .big-screen a { color: #b5bac1; text-align: center; }
}
"""
SCRIPT = """
{
  const frame = document.createElement("iframe");
  frame.allow = "autoplay; fullscreen; screen-wake-lock";
  const caption = Object.assign(document.createElement("a"), { target: "_blank" });
  const side = Object.assign(document.createElement("aside"), { className: "big-screen" });
  side.append(frame, caption);
  document.getElementById("preview-workspace").append(side);
  const follow = async () => {
    if (side.offsetWidth) {
      const { link, label } = await (await fetch("/?screen")).json();
      if (link !== frame.src) frame.src = caption.href = link;
      frame.title = caption.textContent = label;
    }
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
    def __init__(self, bot: PartyBot, label: str) -> None:
        self._service, self._screens = bot.service, bot.ui.screens
        self._label = label
        self._table = 0
        self._link = "about:blank"

    async def now_showing(self) -> dict[str, str]:
        screens = self._screens
        for (table,) in await self._service.database.read(_PLAYED_LAST, self._table):
            if table != self._table or screens.has_link(table):
                self._table, self._link = table, await screens.link(table)
        return {"link": self._link, "label": self._label}
