// Nobody scrolls a television. The scene's main card shrinks until it fits, down to a size that can
// still be read; past that, a fight follows its turn, and a long page turns by itself.
"use strict";

(() => {
  const SMALLEST = 0.7;
  const STEP = 0.05;
  const READING_MS = 15000;
  const scene = document.querySelector(".watched-scene");
  const content = scene.firstElementChild;
  // The last card that has to be seen: requests are a line each, and come before the rest.
  const cards = () => [...content.querySelectorAll(".card:not(.request, .morning)")];
  const mainCard = () => cards().find((card) => card.offsetParent);
  const current = () => mainCard()?.querySelector(".tracker-place:has([aria-current])");
  const hiddenBelow = (card) => card.getBoundingClientRect().bottom - scene.getBoundingClientRect().bottom;
  let shown = null;
  let timer;

  function turnLater() {
    clearTimeout(timer);
    timer = setTimeout(turn, READING_MS);
  }

  function turn() {
    if (shown && !current() && !scene.matches(":hover, :focus-within")) {
      scene.scrollTop = hiddenBelow(shown) > 1 ? scene.scrollTop + scene.clientHeight * 0.8 : 0;
    }
    turnLater();
  }

  function fit() {
    const card = mainCard();
    const place = card === shown ? scene.scrollTop : 0;
    if (card !== shown) turnLater();
    shown = card;
    scene.scrollTop = 0;
    for (let size = 1; size > SMALLEST - STEP / 2; size -= STEP) {
      content.style.zoom = size;
      if (!card || hiddenBelow(card) <= 1) break;
    }
    scene.scrollTop = place;
    const fighter = current();
    if (!fighter) return;
    for (const line of [fighter.nextElementSibling, fighter]) line?.scrollIntoView({ block: "nearest" });
  }

  document.addEventListener("veillee:update", fit);
  window.addEventListener("resize", fit);
  scene.addEventListener("load", fit, true);
  fit();
})();
