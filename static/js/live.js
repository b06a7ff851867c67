// The page's one stream. This script owns the cursor, reconnection and hidden tabs.
"use strict";

(() => {
  // Browsers allow six connections to a host, so a hidden tab only looks in now and then.
  const HIDDEN_POLL_MS = 10000;
  const RETRY_MS = [300, 1000, 2000, 5000];
  const ECHO_MS = 2500;
  const live = document.getElementById("live");
  const log = document.getElementById("log");
  const silence = (2 * Number(live.dataset.heartbeat) + 5) * 1000;
  let cursor = live.dataset.cursor;
  let line = null;
  let timer = null;
  let failures = 0;
  let heard = 0;
  let greeted = false;

  function setState(state) {
    live.dataset.state = state;
    for (const notice of live.children) notice.hidden = notice.dataset.when !== state;
  }

  function echo(entry) {
    const copy = entry.cloneNode(true);
    copy.removeAttribute("id");
    copy.querySelectorAll("footer, .when").forEach((part) => part.remove());
    return copy;
  }

  // Of entries that arrive together, oldest first: the last roll, and the last word after it.
  function announce(entries) {
    const told = entries.filter((entry) => !entry.matches(".minor"));
    if (!told.length) return;
    const roll = told.findLast((entry) => entry.querySelector(".die"));
    const copies = [...new Set([roll, told.at(-1)])].filter(Boolean).map(echo);
    const top = log?.offsetParent ? log.getBoundingClientRect().top : -1;
    if (top < 0 || top > innerHeight - 160) return toast(...copies);
    document.getElementById("announcer").replaceChildren(...copies);
  }

  const isNew = (entry) => !document.getElementById(entry.id);

  function addEntries(fragments) {
    const entries = fragments.map(morph.parse).filter(isNew);
    announce(entries);
    if (!log) return;
    for (const entry of entries) {
      entry.classList.add("fresh");
      log.prepend(entry);
      htmx.process(entry);
    }
    while (log.children.length > Number(live.dataset.length)) log.lastElementChild.remove();
  }

  function replaceLog(fragments) {
    if (!log) return;
    const entries = fragments.map(morph.parse);
    const known = entries.findIndex((entry) => !isNew(entry));
    announce(entries.slice(0, known < 0 ? undefined : known).reverse());
    const fresh = log.cloneNode(false);
    fresh.append(...entries);
    morph.into(log, fresh);
  }

  function update(data) {
    for (const panel of (data.panels ?? []).map(morph.parse)) {
      const old = document.getElementById(panel.id);
      if (old) morph.into(old, panel);
    }
    if (data.log) replaceLog(data.log);
    if (data.entries) addEntries(data.entries);
    if (data.panels && (greeted || data.entries || data.log)) {
      document.dispatchEvent(new Event("veillee:board"));
    }
    document.dispatchEvent(new Event("veillee:update"));
    cursor = data.cursor;
    greeted = true;
    failures = 0;
    heard = performance.now();
    setState("live");
    if (document.hidden) connectIn(HIDDEN_POLL_MS);
  }

  function end(state) {
    hangUp();
    setState(state);
    for (const part of document.querySelectorAll("main > :not(#live)")) part.remove();
  }

  const handlers = { update, gone: () => end("gone"), reload: () => location.reload() };

  async function read(response, mine) {
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let buffer = "";
    while (line === mine) {
      const { done, value } = await reader.read();
      if (done || line !== mine) return;
      expectNews();
      const messages = (buffer + value).split("\n\n");
      buffer = messages.pop();
      for (const message of messages) {
        const [name, data] = message.split("\n").map((field) => field.slice(field.indexOf(" ") + 1));
        handlers[name]?.(JSON.parse(data));
      }
    }
  }

  async function connect() {
    if (live.dataset.state === "gone") return;
    hangUp();
    const mine = (line = new AbortController());
    let trouble = "offline";
    expectNews();
    try {
      const response = await fetch(`${live.dataset.url}&cursor=${cursor}`, { signal: mine.signal });
      // Only our own 404 is bare; a proxy's has a page, and passes.
      if (response.status === 404 && !response.headers.has("content-type")) return end("gone");
      if (response.status === 429) trouble = "crowded";
      if (response.ok) await read(response, mine);
    } catch (error) {
      if (!["AbortError", "TypeError"].includes(error.name)) reportError(error);
    }
    if (line === mine) retry(trouble);
  }

  function retry(trouble) {
    setState(trouble);
    const wait = RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)];
    connectIn(document.hidden ? HIDDEN_POLL_MS : wait * (0.5 + Math.random()));
  }

  function hangUp() {
    clearTimeout(timer);
    line?.abort();
    line = null;
  }

  function connectIn(delay) {
    hangUp();
    timer = setTimeout(connect, delay);
  }

  // A sleeping phone's connection dies without a word.
  function expectNews() {
    clearTimeout(timer);
    timer = setTimeout(() => retry("offline"), silence);
  }

  // Our own action must come back through the stream; if it does not, the line is dead.
  document.addEventListener("veillee:acted", () => {
    const since = performance.now() - ECHO_MS;
    setTimeout(() => heard < since && connect(), ECHO_MS);
  });
  document.addEventListener("visibilitychange", () => connectIn(document.hidden ? HIDDEN_POLL_MS : 0));
  window.addEventListener("online", connect);
  window.addEventListener("offline", () => retry("offline"));
  window.addEventListener("pagehide", hangUp);
  window.addEventListener("pageshow", ({ persisted }) => persisted && connect());
  connect();
})();
