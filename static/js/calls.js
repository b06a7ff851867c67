// Tells a player who is not watching that a roll awaits them: in the tab's title, and by a chime.
"use strict";

(() => {
  const title = document.title;
  const live = document.getElementById("live");
  const calls = () => [...document.querySelectorAll("[data-calls]")].map((call) => call.dataset.calls);
  let known = new Set(calls());

  function notice() {
    const current = calls();
    document.title = current.length ? `🎲 ${live.dataset.call} · ${title}` : title;
    if (current.some((key) => !known.has(key))) sound.play("call");
    known = new Set(current);
  }

  document.addEventListener("veillee:update", notice);
  notice();
})();
