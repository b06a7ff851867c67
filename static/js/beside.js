// Opens sheets and pages beside the table. The live line brings them, and keeps them up to date.
"use strict";

(() => {
  const pane = document.getElementById("beside");
  const memoryOf = (path) => `veillee-beside ${path}`;
  // Such a link leads to the table, with the page that one is reading open beside it.
  document.addEventListener("click", ({ target }) => {
    const link = target.closest("a[data-desk]");
    if (!link) return;
    const opened = { key: link.dataset.desk, href: location.href };
    sessionStorage.setItem(memoryOf(link.pathname), JSON.stringify([opened]));
  });
  if (!pane) return;
  const live = document.getElementById("live");
  const memory = memoryOf(location.pathname);
  const back = pane.querySelector("[data-beside-back]");
  // What was opened, oldest first. It outlives a reload, so that tonight's page stays on the desk.
  const trail = JSON.parse(sessionStorage.getItem(memory)) ?? [];
  let opener = null;
  let awaited = false;

  function show() {
    const current = trail.at(-1);
    const key = current?.key ?? "";
    sessionStorage.setItem(memory, JSON.stringify(trail));
    pane.hidden = !current;
    back.hidden = trail.length < 2;
    awaited = Boolean(current);
    if (current) pane.querySelector("[data-beside-whole]").href = current.href;
    if (key !== (live.dataset.beside ?? "")) {
      live.dataset.beside = key;
      document.dispatchEvent(new Event("veillee:line"));
    }
    settle();
  }

  // Once what was asked for has come, go to its top or to the heading that the link named.
  function settle() {
    const arrived = pane.querySelector("[data-opened]")?.dataset.opened === trail.at(-1)?.key;
    pane.setAttribute("aria-busy", awaited && !arrived);
    if (!awaited || !arrived) return;
    awaited = false;
    const heading = decodeURIComponent(new URL(trail.at(-1).href).hash.slice(1));
    const target = heading && pane.querySelector(`#${CSS.escape(heading)}`);
    pane.scrollTop = 0;
    if (target) target.scrollIntoView({ block: "start" });
  }

  function close() {
    trail.length = 0;
    show();
    opener?.focus({ preventScroll: true });
  }

  function open(link) {
    const key = link.dataset.beside;
    // A player's own sheet is already on the page, and a fragment stands there only once.
    const here = key.startsWith("sheet:") && document.querySelector(`#my-sheet #${key.replace(":", "-")}`);
    if (here) {
      close();
      location.hash = "my-sheet";
      return;
    }
    if (!pane.contains(link)) {
      opener = link;
      trail.length = 0;
    }
    if (trail.at(-1)?.key === key) trail.pop();
    trail.push({ key, href: link.href });
    document.getElementById("dialog").close();
    show();
    pane.focus({ preventScroll: true });
  }

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-beside]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    open(link);
  });
  back.addEventListener("click", () => {
    trail.pop();
    show();
    pane.focus({ preventScroll: true });
  });
  pane.querySelector("[data-beside-close]").addEventListener("click", close);
  pane.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  document.addEventListener("veillee:update", settle);
  show();
})();
