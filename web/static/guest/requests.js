// Posting to the server, over a network that may drop the request or its answer.

import { words } from "./dom.js";

const TRYING_FOR = 30_000;
const BETWEEN_TRIES = 1000;
const ONE_TRY = 10_000;
const BYTES_PER_MILLISECOND = 20; // a slow upload
const BUSY = [502, 503, 504];

export function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Every try sends the same bytes, and the server counts them once. Throws a sentence to show. */
export async function post(address, value) {
  const body = JSON.stringify(value);
  const until = Date.now() + TRYING_FOR;
  do {
    const signal = AbortSignal.timeout(Math.ceil(ONE_TRY + body.length / BYTES_PER_MILLISECOND));
    const answer = await fetch(address, { method: "POST", body, signal }).catch(() => null);
    const text = await answer?.text().catch(() => undefined);
    if (text !== undefined && !BUSY.includes(answer.status)) {
      if (answer.ok) return text && JSON.parse(text);
      const isOurs = answer.headers.get("Content-Type")?.startsWith("text/plain");
      throw Object.assign(new Error(isOurs ? text : words.offline), { status: answer.status });
    }
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_TRIES));
  } while (Date.now() < until);
  throw new Error(words.offline);
}
