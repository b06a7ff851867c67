// Browsers allow six connections to a host, all tabs together. So only the tabs shown last hold a
// line open; the others look in now and then, and at once when one of those has had news.
// Web Locks would do this, but plain HTTP has none.
"use strict";

const tabs = (() => {
  const LINES = 3;
  const ROLL_CALL_MS = 5000;
  // A tab that crashed says no goodbye.
  const FORGOTTEN_MS = 3 * ROLL_CALL_MS;
  const channel = new BroadcastChannel("veillee-tabs");
  const id = Math.random();
  const others = new Map();
  let shown = null;
  let hadLine = false;

  const isNewer = (other) => other.shown > shown || (other.shown === shown && other.id > id);

  function mayHoldLine() {
    const present = [...others.values()].filter(({ heard }) => Date.now() - heard < FORGOTTEN_MS);
    return shown !== null && present.filter(isNewer).length < LINES;
  }

  function review() {
    if (hadLine === mayHoldLine()) return;
    hadLine = !hadLine;
    document.dispatchEvent(new Event("veillee:line"));
  }

  function show(visible) {
    shown = visible ? Date.now() : null;
    hadLine = mayHoldLine();
    channel.postMessage({ id, shown });
  }

  channel.addEventListener("message", ({ data }) => {
    if (data.news) return document.dispatchEvent(new CustomEvent("veillee:news", { detail: data.news }));
    if (data.shown === null) others.delete(data.id);
    else others.set(data.id, { ...data, heard: Date.now() });
    review();
  });

  setInterval(() => {
    if (shown !== null) channel.postMessage({ id, shown });
    review();
  }, ROLL_CALL_MS);
  document.addEventListener("visibilitychange", () => show(!document.hidden));
  window.addEventListener("pagehide", () => show(false));
  window.addEventListener("pageshow", ({ persisted }) => persisted && show(!document.hidden));
  show(!document.hidden);

  return { mayHoldLine, tell: (campaign) => channel.postMessage({ news: campaign }) };
})();
