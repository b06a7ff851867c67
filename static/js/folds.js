// Folds like entries together as they arrive, just as sessions/features/log/folds.py does at first.
"use strict";

(() => {
  const log = document.getElementById("log");
  if (!log) return;
  const SHORTEST_RUN = 3;
  const FEWEST_FOLDED = 2;
  const characters = log.dataset.characters?.split(" ") ?? [];
  // The line of each folded entry, so that a fold that is open stays so as it grows.
  let lines = new Map();

  const isMine = ({ dataset }) => dataset.by === log.dataset.reader || characters.includes(dataset.who);

  function runs(entries) {
    const found = [];
    for (const entry of entries) {
      const { like } = entry.dataset;
      if (like && found.at(-1)?.[0].dataset.like === like) found.at(-1).push(entry);
      else found.push([entry]);
    }
    return found.filter((run) => run.length >= SHORTEST_RUN);
  }

  function folds(entries) {
    const thrown = entries.filter((entry) => entry.matches(".thrown"));
    const latest = [entries[0], thrown[0], thrown.find(isMine)];
    const inUse = (entry) => entry.matches(":focus-within, :has([open])") && !lines.has(entry.id);
    const stays = (entry) => latest.includes(entry) || "stays" in entry.dataset || inUse(entry);
    return runs(entries)
      .map((run) => run.filter((entry) => !stays(entry)))
      .filter((folded) => folded.length >= FEWEST_FOLDED);
  }

  function element(name, className, ...children) {
    const made = Object.assign(document.createElement(name), { className });
    made.append(...children);
    return made;
  }

  function newLine() {
    const line = element("details", "fold", element("summary", ""));
    line.setAttribute("name", "fold");
    return line;
  }

  function sumUp(line, folded) {
    const briefs = new Set(folded.map((entry) => entry.dataset.brief).reverse());
    const heading = element("b", "", folded[0].dataset.heading);
    const words = element("span", "fold-words", heading, " ", [...briefs].filter(Boolean).join(", "));
    line.firstElementChild.replaceChildren(element("span", "fold-count", `${folded.length}×`), " ", words);
  }

  function refold() {
    const entries = [...log.querySelectorAll(":scope > .entry")];
    const placed = new Map();
    const used = new Set();
    for (const folded of folds(entries)) {
      const kept = folded.map((entry) => lines.get(entry.id)).find((one) => one && !used.has(one));
      const line = kept ?? newLine();
      used.add(line);
      sumUp(line, folded);
      if (line.nextElementSibling !== folded[0]) folded[0].before(line);
      for (const entry of folded) placed.set(entry.id, line);
    }
    for (const line of log.querySelectorAll(":scope > .fold"))
      if (!used.has(line)) line.remove();
    for (const entry of entries) entry.classList.toggle("folded", placed.has(entry.id));
    lines = placed;
  }

  let line;
  for (const child of log.children) {
    if (child.matches(".fold")) line = child;
    if (child.matches(".folded")) lines.set(child.id, line);
  }
  document.addEventListener("veillee:update", refold);
})();
