// Nothing moves under a finger. News waits while something is pressed, and a control that news
// has put in another's place takes no tap until its reader has had the time to see it.
"use strict";

const steady = (() => {
  const LONGEST_PRESS_MS = 1000;
  // A touch's click comes a moment after the finger has left.
  const CLICK_MS = 80;
  const REACTION_MS = 450;
  const CONTROLS = "a[href], button, summary";
  const waiting = [];
  let pressed = false;
  let timer;

  function centre(control) {
    const { x, y, width, height } = control.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }

  // The middle of each control on the screen: where a finger may be heading.
  function aims() {
    const all = [...document.querySelectorAll(`main :is(${CONTROLS})`)];
    const spots = all.map((control) => ({ control, ...centre(control) }));
    return spots.filter(({ x, y }) => x > 0 && y > 0 && x < innerWidth && y < innerHeight);
  }

  const controlAt = ({ x, y }) => document.elementFromPoint(x, y)?.closest(CONTROLS);

  function guarded(change) {
    const before = document.hidden ? [] : aims().filter((aim) => controlAt(aim) === aim.control);
    change();
    const usurpers = before.map(controlAt).filter((now, index) => now && now !== before[index].control);
    // An animation sets no attribute, so the next update cannot wipe it.
    for (const control of usurpers) control.animate({ pointerEvents: ["none", "none"] }, REACTION_MS);
  }

  function release() {
    pressed = false;
    if (waiting.length) guarded(() => waiting.splice(0).forEach((change) => change()));
  }

  function releaseIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(release, delay);
  }

  function apply(change) {
    waiting.push(change);
    if (!pressed) release();
  }

  window.addEventListener("pointerdown", ({ target }) => {
    if (!target.closest(CONTROLS)) return;
    pressed = true;
    releaseIn(LONGEST_PRESS_MS);
  });
  window.addEventListener("pointerup", () => releaseIn(CLICK_MS));
  window.addEventListener("pointercancel", () => releaseIn(0));
  window.addEventListener("click", () => releaseIn(0));

  return { apply };
})();
