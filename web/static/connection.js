// A page's WebSocket. It is opened again for as long as the page is.

const SILENCE = 40_000; // the server sends a beat every 15 seconds
const FIRST_RETRY = 500;
const LONGEST_RETRY = 4000;
// Some proxies answer 404 while the bot restarts, so even a dead link is tried again.
const RETRY_WHEN_DEAD = 15_000;
const RECONNECT_NOW = 4000;

/**
 * `onMessage` is also told whether a message is the first of its connection, and `onStatus` is told
 * "open", "reconnecting", "full" or "dead". Returns a function that starts afresh.
 */
export function connect(onMessage, onStatus, address = () => "socket") {
  let socket;
  let timer;
  let retry = FIRST_RETRY;
  let dead = false;

  function open() {
    close();
    const url = new URL(address(), location.href);
    url.protocol = url.protocol.replace("http", "ws");
    let isFirst = true;
    socket = new WebSocket(url);
    socket.onmessage = ({ data }) => {
      wait(lost, SILENCE);
      if (data === "{}") return;
      [retry, dead] = [FIRST_RETRY, false];
      onStatus("open");
      onMessage(JSON.parse(data), isFirst);
      isFirst = false;
    };
    socket.onclose = ({ code }) => (code === RECONNECT_NOW ? open() : lost());
    wait(lost, SILENCE);
  }

  function close() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function wait(then, delay) {
    clearTimeout(timer);
    timer = setTimeout(then, delay);
  }

  async function lost() {
    const failed = socket;
    close();
    const status = await why(address());
    if (socket !== failed) return; // it has been started afresh meanwhile
    dead ||= status === "dead";
    onStatus(dead ? "dead" : status);
    wait(open, dead ? RETRY_WHEN_DEAD : retry);
    retry = Math.min(retry * 2, LONGEST_RETRY);
  }

  open();
  return open;
}

async function why(address) {
  try {
    const { status } = await fetch(address, { method: "HEAD", signal: AbortSignal.timeout(2000) });
    return { 404: "dead", 429: "full" }[status] ?? "reconnecting";
  } catch {
    return "reconnecting";
  }
}
