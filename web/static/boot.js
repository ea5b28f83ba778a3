// Starts the page. A browser never asks again for a script or a style sheet that failed to load,
// and nobody stands by a TV to reload it, or knows that a phone needs it.

const RETRY = 2000;

// Not before the server answers, or the browser would show its own error page instead.
async function reload() {
  const answer = await fetch("icon.svg").catch(() => null);
  if (answer?.ok) location.reload();
  else setTimeout(reload, RETRY);
}

try {
  for (const { sheet, href } of document.querySelectorAll("link[rel=stylesheet]"))
    if (!sheet.cssRules.length) throw new Error(`${href} did not load`);
  await import(document.querySelector("script[data-main]")?.dataset.main ?? "./main.js");
} catch {
  setTimeout(reload, RETRY);
}
