// Keeps the page up to date. This script owns the cursor, the choice of a line, and reconnection.
"use strict";

(() => {
  // How often a tab that holds no line looks in.
  const HIDDEN_LOOK_MS = 10000;
  const VISIBLE_LOOK_MS = 3000;
  const RETRY_MS = [300, 1000, 2000, 5000];
  const ECHO_MS = 2500;
  // Where streams are held back, the pages that follow do not wait to find it out again.
  const POLLING_KEY = "veillee-polling-until";
  const POLLING_MS = 10 * 60 * 1000;
  // In the tab that is signing out, or beside one that is changing its cookie, reloading must wait.
  const RELOAD_MS = 1000;
  const live = document.getElementById("live");
  const log = document.getElementById("log");
  const campaign = live.dataset.url.split("?")[0];
  const silence = (2 * Number(live.dataset.heartbeat) + 5) * 1000;
  let cursor = live.dataset.cursor;
  // The digests of the panels on this page, as the last poll gave them.
  let holds = "";
  let line = null;
  let timer = null;
  let failures = 0;
  let heard = 0;
  let greeted = false;
  let nudged = false;
  let ended = false;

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
    document.dispatchEvent(new CustomEvent("veillee:entries", { detail: entries }));
    const told = entries.filter((entry) => !entry.matches(".minor"));
    if (!told.length) return;
    const roll = told.findLast((entry) => entry.querySelector(".die"));
    const copies = [...new Set([roll, told.at(-1)])].filter(Boolean).map(echo);
    if (!log?.offsetParent) return toast(...copies);
    document.getElementById("announcer").replaceChildren(...copies);
  }

  const isNew = (entry) => !document.getElementById(entry.id);

  function addEntries(fragments) {
    const entries = fragments.map(morph.parse).filter(isNew);
    announce(entries);
    if (!log) return;
    for (const entry of entries) {
      log.prepend(entry);
      htmx.process(entry);
    }
    const kept = Number(live.dataset.length);
    for (const old of [...log.querySelectorAll(":scope > .entry")].slice(kept)) old.remove();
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

  function draw(data, isNews) {
    if (ended) return;
    for (const panel of (data.panels ?? []).map(morph.parse)) {
      const old = document.getElementById(panel.id);
      if (old) morph.into(old, panel);
    }
    if (data.log) replaceLog(data.log);
    if (data.entries) addEntries(data.entries);
    if (data.panels && isNews) document.dispatchEvent(new Event("veillee:board"));
    document.dispatchEvent(new Event("veillee:update"));
  }

  function update(data) {
    const isNews = greeted || Boolean(data.entries || data.log);
    steady.apply(() => draw(data, isNews));
    if (data.panels || data.entries || data.log) {
      heard = performance.now();
      if (greeted && tabs.mayHoldLine()) tabs.tell(campaign);
    }
    cursor = data.cursor;
    holds = data.holds ?? "";
    greeted = true;
    failures = 0;
    setState("live");
  }

  function end(state) {
    ended = true;
    hangUp();
    setState(state);
    document.getElementById("dialog").close();
    const parts = "main > :not(#live), :is(#toast, #announcer, #dialog-body, #found) > *";
    for (const part of document.querySelectorAll(parts)) part.remove();
  }

  function reload() {
    end("reloading");
    setTimeout(() => location.reload(), RELOAD_MS);
  }

  function hear(name, data) {
    expectNews();
    if (name === "update") update(data);
    if (name === "gone") end("gone");
    if (name === "reload") reload();
  }

  const address = () => `${live.dataset.url}&beside=${live.dataset.beside ?? ""}&cursor=${cursor}`;
  const look = (signal) => lines.poll(`${address()}&poll=${holds}`, signal, hear);
  const wait = (signal) => lines.poll(`${address()}&wait=1&poll=${holds}`, signal, hear);

  // Holds a line for as long as it lasts, and resolves with what went wrong.
  async function follow(signal) {
    const triesStream = Date.now() > Number(sessionStorage.getItem(POLLING_KEY));
    if (triesStream) {
      live.dataset.line = "stream";
      if (await lines.stream(address(), signal, hear)) return "offline";
    }
    // An EventSource does not say why it failed. A poll does, or else shows that polls get through.
    let outcome = await look(signal);
    if (outcome !== "heard" || signal.aborted) return outcome;
    if (triesStream) sessionStorage.setItem(POLLING_KEY, Date.now() + POLLING_MS);
    live.dataset.line = "poll";
    while (outcome === "heard") outcome = await wait(signal);
    return outcome;
  }

  async function connect() {
    if (ended) return;
    hangUp();
    const { signal } = (line = new AbortController());
    const holdsLine = tabs.mayHoldLine();
    if (!holdsLine) live.dataset.line = "none";
    nudged = false;
    expectNews();
    const outcome = await (holdsLine ? follow(signal) : look(signal));
    if (signal.aborted) return;
    if (outcome === "gone") leave();
    else if (outcome !== "heard") retry(outcome);
    else if (document.hidden) connectIn(HIDDEN_LOOK_MS);
    else connectIn(nudged ? 0 : VISIBLE_LOOK_MS);
  }

  // The stream refuses a visitor as it does a stranger. Only the visitor's page leads to sign-in.
  async function leave() {
    const page = await fetch(location.href, { method: "HEAD", redirect: "manual" }).catch(() => null);
    if (page?.type === "opaqueredirect") reload();
    else end("gone");
  }

  function retry(trouble) {
    if (ended) return;
    setState(trouble);
    const delay = RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)];
    connectIn(document.hidden ? HIDDEN_LOOK_MS : delay * (0.5 + Math.random()));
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

  // A visible tab with no line looks in now, or as soon as the look under way has come back.
  function nudge() {
    if (document.hidden || tabs.mayHoldLine()) return;
    if (line) nudged = true;
    else connect();
  }

  // Our own action must come back through the line; if it does not, the line is dead.
  document.addEventListener("veillee:acted", () => {
    const since = performance.now() - ECHO_MS;
    setTimeout(() => heard < since && connect(), ECHO_MS);
    nudge();
  });
  document.addEventListener("veillee:news", ({ detail }) => detail === campaign && nudge());
  document.addEventListener("veillee:line", connect);
  document.addEventListener("visibilitychange", () => connectIn(document.hidden ? HIDDEN_LOOK_MS : 0));
  window.addEventListener("online", connect);
  window.addEventListener("offline", () => retry("offline"));
  window.addEventListener("pagehide", hangUp);
  window.addEventListener("pageshow", ({ persisted }) => persisted && connect());
  connect();
})();
