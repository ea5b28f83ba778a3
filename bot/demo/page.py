"""What `internals` adds to simcord's page, which was made for scenes that stand still."""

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
