"""All that the demo needs of simcord beyond its public interface. Check it on every upgrade."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import AbstractAsyncContextManager
from typing import Any
from zlib import crc32

from aiohttp import web
from simcord import ChannelHandle, Env, Preview

from partydice.demo import screen

STYLE = """
/* A picture keeps its room while it loads, or the channel would jump with every move. */
.attachment-media { width: 550px; }
.media-lightbox-trigger:has(> :is(.embed-image, .attachment-image)) { width: 100%; }
img.attachment-image { width: 100%; max-height: 350px; object-position: left; }
img:is(.embed-image, .attachment-image):not([height]) { height: 350px; }
:disabled > img:is(.embed-image, .attachment-image) { content: linear-gradient(#0000, #0000); }
.stand-in { display: block; width: 100%; max-height: 350px; object-fit: contain; }
.stand-in { object-position: left; }
.media-lightbox-trigger:disabled { opacity: 1; }
:enabled > .stand-in, :disabled:has(> .stand-in) > img { display: none; }
/* As Discord has it: attachments come before embeds and buttons, and empty lines are kept. */
.channel-message:has(> .message-attachments) { display: flex; flex-direction: column; }
.channel-message > :is(.embed-card, .message-components, .message-reactions) { order: 1; }
.channel-message > .message-attachments { margin-bottom: 6px; }
.embed-card .markdown-paragraph + .markdown-paragraph { margin-top: 1em; }
"""
SCRIPT = """
{
  // Stay at the bottom as the table changes size, until the visitor scrolls away.
  const channel = document.getElementById("channel-timeline");
  const list = document.getElementById("channel-message-list");
  const below = () => channel.scrollHeight - channel.scrollTop - channel.clientHeight;
  const follow = () => { if (following) channel.scrollTop = channel.scrollHeight; };
  let following = true, newest = 0n, clickedAt = -Infinity;
  for (const gesture of ["wheel", "touchmove", "keydown", "pointerdown"]) {
    document.addEventListener(gesture, (event) => {
      following &&= !!event.target.closest(".component-row") && gesture === "pointerdown"
        && below() < 100;
    }, { capture: true, passive: true });
  }
  channel.addEventListener("scroll", () => { following ||= below() < 1; });
  new ResizeObserver(follow).observe(list);

  // However far up a click was, its answer is at the bottom.
  document.addEventListener("click", () => { clickedAt = performance.now(); }, true);
  new MutationObserver(() => {
    const last = BigInt(list.lastElementChild?.dataset.messageId ?? 0);
    const isAnswer = last > newest && performance.now() - clickedAt < 3000;
    following ||= isAnswer && !document.querySelector(".is-open");
    newest = last;
    follow();
  }).observe(list, { childList: true });

  // A table's last picture stands in until the next has loaded, or it would blink.
  const standIns = new WeakMap();
  list.addEventListener("load", ({ target: picture }) => {
    if (!picture.matches(".attachment:only-child .attachment-image")) return;
    const copy = Object.assign(document.createElement("canvas"), {
      className: "stand-in", width: picture.naturalWidth, height: picture.naturalHeight,
    });
    copy.getContext("2d").drawImage(picture, 0, 0);
    standIns.set(picture.closest(".channel-message"), copy);
  }, true);
  new MutationObserver(() => {
    for (const picture of list.querySelectorAll(":disabled > .attachment-image:only-child")) {
      const copy = standIns.get(picture.closest(".channel-message"));
      if (copy) picture.after(copy);
    }
  }).observe(list, { childList: true, subtree: true });
}
"""


_USES_A_CONTROL = ("click", "select")


def skip_time(env: Env, seconds: float) -> None:
    """Move the clock without living through the time in between."""
    env.backend.advance_clock(seconds)


def name_the_bot(env: Env, name: str) -> None:
    env.backend.bot_user.name = name


def dismiss_private_replies(env: Env, channel: ChannelHandle, viewer: int) -> None:
    """Discord has a link for this under each one. The page has none."""
    for message in tuple(env.backend.messages[channel.id].values()):
        if message.is_ephemeral and message.visible_to(viewer):
            env.backend.delete_message(channel.id, message.id)


def make_live(
    preview: Preview,
    turn: Callable[[], AbstractAsyncContextManager[None]],
    on_used_as: Callable[[int], None],
) -> None:
    """Fit a page that was made for still scenes to one that moves by itself.

    Whatever a visitor does happens inside `turn()`. It counts even if the page has changed since
    they saw it, as long as the control they used is still there. `on_used_as` is then told whom
    their page is viewing as.
    """
    env = preview.env
    act, publish = preview._action, preview._publish

    async def act_in_turn(context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with turn():
            page = preview._get_page(context_id)
            if isinstance(body, Mapping):
                body = {**body, "published_revision": page.revision}
                if _is_on_a_public_message(env, preview.channel, body):
                    # Or they would pile up, and push the table out of sight.
                    dismiss_private_replies(env, preview.channel, page.viewer.id)
            receipt = await act(context_id, body)
            on_used_as(page.viewer.id)
            return receipt

    def publish_afresh(page: Any, **reason: Any) -> None:
        _identify_controls(env, preview.channel)
        preview.capture_time = env.now()  # what "in 30 seconds" counts from
        publish(page, **reason)

    preview._action = act_in_turn  # type: ignore[method-assign]
    preview._publish = publish_afresh  # type: ignore[method-assign]


def change_channel(preview: Preview, channel: ChannelHandle) -> None:
    """A preview is made for one channel. This resets each page as a change of viewer does."""
    preview.channel = channel
    for page in preview._pages.values():
        preview._clear_page_assets(page)
        preview._reset_queries(page)
        page.channel_id, page.generation = channel.id, page.generation + 1
        page.target_id = page.window_end_id = page.modal = page.modal_handle = None


def mend_the_page(preview: Preview) -> None:
    """Before the page is served: add to its style sheet and its script."""
    serve = preview._server._static
    additions = {"/preview.css": STYLE, "/app.js": SCRIPT}

    async def serve_with_additions(request: Any) -> Any:
        response = await serve(request)
        if request.path in additions:
            response.text += additions[request.path]
        return response

    preview._server._static = serve_with_additions  # type: ignore[method-assign]


def add_screen(preview: Preview, now_showing: Callable[[], Awaitable[object]]) -> None:
    """Before the page is served: give it a frame, and a way to ask what belongs in it."""
    serve = preview._server._static
    additions = {"/preview.css": screen.STYLE, "/app.js": screen.SCRIPT}

    async def serve_with_screen(request: Any) -> Any:
        if "screen" in request.query and request.path == "/":
            return web.json_response(await now_showing())
        response = await serve(request)
        response.headers["Content-Security-Policy"] += "; frame-src http://127.0.0.1:*"
        if request.path in additions:
            response.text += additions[request.path]
        return response

    preview._server._static = serve_with_screen  # type: ignore[method-assign]


def _is_on_a_public_message(env: Env, channel: ChannelHandle, body: Mapping[str, Any]) -> bool:
    return body.get("kind") in _USES_A_CONTROL and any(
        str(message.id) == body.get("target_id") and not message.is_ephemeral
        for message in env.backend.messages[channel.id].values()
    )


def _identify_controls(env: Env, channel: ChannelHandle) -> None:
    """The page knows a control by its number, which is normally its place in the message.

    A late click would then land on whatever has taken that place, and a select would still hold
    the last turn's choice, which could not be chosen again.
    """
    for message in env.backend.messages[channel.id].values():
        for row in message.components:
            for control in row.get("components", ()):
                if custom_id := control.get("custom_id"):
                    control["id"] = crc32(custom_id.encode()) >> 1
