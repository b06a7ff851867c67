// Tells a player who is not watching that a roll or their turn awaits them: in the tab's title, by a
// chime, and on the line that stands for the table on other pages.
"use strict";

(() => {
  const title = document.title;
  const live = document.getElementById("live");
  const line = document.getElementById("calls");
  const keys = (selector, name) => [...document.querySelectorAll(selector)].map((one) => one.dataset[name]);
  const rolls = () => keys("[data-calls]", "calls");
  const turns = () => keys("#panel-turn [data-front]", "front");
  let known = new Set([...rolls(), ...turns()]);
  let wasCalled = false;

  // The line names the card that calls, or else the first. Once answered, it gives the page back.
  function sumUp(isCalled) {
    const card = line.querySelector("[data-calls]")?.closest(".card") ?? line;
    const heading = card.querySelector("h2");
    document.getElementById("calls-about").textContent = heading?.title || heading?.textContent || "";
    if (wasCalled && !isCalled) line.open = false;
    wasCalled = isCalled;
  }

  function notice() {
    const isCalled = rolls().length > 0;
    const current = [...rolls(), ...turns()];
    const words = isCalled ? live.dataset.call : live.dataset.turn;
    document.title = current.length ? `🎲 ${words} · ${title}` : title;
    if (current.some((key) => !known.has(key))) sound.play("call");
    known = new Set(current);
    if (line) sumUp(isCalled);
  }

  document.addEventListener("veillee:update", notice);
  notice();
})();
