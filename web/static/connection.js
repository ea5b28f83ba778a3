// The stream of scenes. It is opened again for as long as the page is.

const SILENCE = 40_000; // the server sends a beat every 15 seconds
const FIRST_RETRY = 500;
const LONGEST_RETRY = 4000;
// Some proxies answer 404 while the bot restarts, so even a dead link is tried again.
const RETRY_WHEN_DEAD = 15_000;

/** `onStatus` is told "open", "reconnecting", "full" or "dead". */
export function connect(onScenes, onStatus) {
  const show = merging(onScenes);
  let source;
  let watchdog;
  let retry = FIRST_RETRY;
  let dead = false;

  function open() {
    source = new EventSource("events");
    source.addEventListener("scenes", (event) => {
      heard();
      retry = FIRST_RETRY;
      dead = false;
      onStatus("open");
      show(JSON.parse(event.data));
    });
    source.addEventListener("moved", () => {
      source.close();
      open();
    });
    source.addEventListener("beat", heard);
    source.addEventListener("error", lost);
    heard();
  }

  function heard() {
    clearTimeout(watchdog);
    watchdog = setTimeout(lost, SILENCE);
  }

  async function lost() {
    source.close();
    clearTimeout(watchdog);
    const status = await why();
    dead ||= status === "dead";
    onStatus(dead ? "dead" : status);
    setTimeout(open, dead ? RETRY_WHEN_DEAD : retry);
    retry = Math.min(retry * 2, LONGEST_RETRY);
  }

  open();
}

// Updates that pile up on a slow computer are shown as one. A message, unlike a timer, is not put
// off in a hidden tab, where the bell must still ring on time.
function merging(show) {
  const { port1, port2 } = new MessageChannel();
  let waiting = null;
  let shown = Promise.resolve();
  const showWaiting = () => {
    const update = waiting;
    waiting = null;
    return show(update);
  };
  port1.onmessage = () => {
    shown = shown.then(showWaiting).catch(reportError);
  };
  return ({ game, now, rooms }) => {
    if (!waiting) port2.postMessage(null);
    const earlier = waiting?.game === game ? waiting.rooms : {};
    waiting = { game, now, rooms: { ...earlier, ...rooms } };
  };
}

async function why() {
  try {
    const { status } = await fetch("events", { method: "HEAD", signal: AbortSignal.timeout(2000) });
    return { 404: "dead", 429: "full" }[status] ?? "reconnecting";
  } catch {
    return "reconnecting";
  }
}
