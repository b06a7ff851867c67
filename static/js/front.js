// Brings a request, a handout or one's turn to the front, once for each key.
"use strict";

(() => {
  const memory = `veillee-front ${location.pathname}`;
  const dialog = document.getElementById("dialog");
  const stage = document.getElementById("stage");
  const beside = document.getElementById("beside");
  const thumbBar = document.querySelector(".thumb-bar");
  const keyOf = ({ dataset }) => dataset.calls ?? dataset.front;
  // What is beside the table, or pinned above another page, is in front already.
  const isInFront = (one) => one.closest("#beside, .from-the-table");
  const marked = (selector) => [...document.querySelectorAll(selector)].filter((one) => !isInFront(one));
  // A handout that has been seen stays in its place after a reload. A request does not.
  let seen = new Set(JSON.parse(sessionStorage.getItem(memory)));
  let awaited = null;

  const isBusy = () => dialog.open || document.activeElement.matches("input, textarea, select");

  function closeBeside() {
    if (beside?.hidden === false) beside.querySelector("[data-beside-close]").click();
  }

  // On a phone, the scene may lie behind another pane.
  function uncover() {
    if (!stage) return;
    if (!stage.offsetParent) location.hash = "play";
    if (thumbBar.offsetHeight) closeBeside();
  }

  // The nearest edge of a card that is taller than the scene may be its foot.
  function scrollToCard(card) {
    const tall = card.dataset.front && stage?.contains(card) && card.offsetHeight > stage.clientHeight;
    card.scrollIntoView({ block: tall ? "start" : "nearest" });
  }

  function fresh() {
    const all = [...marked("[data-calls]"), ...marked("[data-front]")];
    const unseen = all.filter((one) => !seen.has(keyOf(one)));
    // The turn's strip is always in view: what has to come is its card in the scene.
    const found = unseen.find((one) => stage?.contains(one)) ?? unseen[0];
    seen = new Set(all.map(keyOf));
    sessionStorage.setItem(memory, JSON.stringify([...seen]));
    return found;
  }

  // Someone who is filling in a form is left to finish. The scene can still scroll behind it.
  function bring() {
    if (!awaited?.isConnected) return;
    const busy = isBusy();
    if (!busy) uncover();
    if (!busy || (stage && !stage.contains(document.activeElement))) scrollToCard(awaited);
    if (!busy || (stage && awaited.offsetParent)) awaited = null;
  }

  document.addEventListener("veillee:update", () => {
    awaited = fresh() ?? awaited;
    bring();
  });
  thumbBar?.addEventListener("click", () => {
    closeBeside();
    setTimeout(() => stage?.querySelector("[data-calls]")?.scrollIntoView({ block: "nearest" }));
  });
  // The pane that comes may show what the toast was saying.
  window.addEventListener("hashchange", () => toast());
  dialog.addEventListener("close", () => steady.apply(bring));
  document.addEventListener("focusout", () => awaited && setTimeout(() => steady.apply(bring)));

  const news = fresh();
  const first = marked("[data-calls]")[0] ?? news;
  if (stage && first) scrollToCard(first);
})();
