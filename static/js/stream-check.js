// Tries the lines that a live page would, and says which of them reaches this browser.
"use strict";

(async () => {
  const PATIENCE_MS = 8000;
  const check = document.getElementById("stream-check");

  async function streams() {
    const line = new AbortController();
    return lines.stream(check.dataset.url, line.signal, () => line.abort());
  }

  async function polls() {
    const line = new AbortController();
    setTimeout(() => line.abort(), PATIENCE_MS);
    return (await lines.poll(`${check.dataset.url}?poll`, line.signal, () => {})) === "heard";
  }

  let state = "unreachable";
  if (await streams()) state = "streaming";
  else if (await polls()) state = "polling";
  check.dataset.state = state;
  for (const part of check.querySelectorAll("[data-when]")) part.hidden = part.dataset.when !== state;
})();
