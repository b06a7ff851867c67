// What any live map does, with or without panning: labels make room, and pointers show a moment.
"use strict";

const mapSheet = (() => {
  const POINTING_MS = 5000;
  const LETTER = 8;
  const DISC = 22;
  const LINE = 16;
  // Past this many markers, each pin asks for more room, or they would hide the picture.
  const CROWD = 200;
  const sheet = () => document.querySelector(".map-sheet");
  const pointers = () => [...document.querySelectorAll(".map-pointer")];
  // Those that came with the page are over.
  const shown = new Set(pointers().map(({ id }) => id));
  const sizes = new ResizeObserver(makeRoom);
  let changed = false;

  // In percent of the sheet.
  const spotOf = ({ x, y }) => ({
    x: x.baseVal.valueInSpecifiedUnits,
    y: y.baseVal.valueInSpecifiedUnits,
  });

  const box = (x, y, width, height) => ({ x, y, width, height });
  const meet = (a, b) => {
    return 2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;
  };

  function rank(marker) {
    return ["[data-chosen]", ".map-town", "[data-pin]", "*"].findIndex((one) => marker.matches(one));
  }

  // A pin that would lie on another becomes a dot, and a label that would cover one waits for a zoom.
  function makeRoom() {
    if (!sheet()) return;
    const scale = Number(getComputedStyle(sheet()).getPropertyValue("--marker")) || 1;
    const [width, height] = [sheet().offsetWidth / scale, sheet().offsetHeight / scale];
    const ranked = [...sheet().querySelectorAll(".map-marker")].map((one) => [rank(one), one]);
    const room = ranked.length > CROWD ? 2 * DISC : DISC;
    const taken = [];
    for (const [order, marker] of ranked.sort(([a], [b]) => a - b)) {
      const spot = spotOf(marker);
      const [x, y] = [(spot.x * width) / 100, (spot.y * height) / 100];
      const letters = marker.querySelector("text")?.textContent.length ?? 0;
      const [disc, label] = [box(x, y, room, room), box(x, y + DISC, letters * LETTER, LINE)];
      const isFree = (wanted) => !order || !taken.some((other) => meet(wanted, other));
      const isPin = "pin" in marker.dataset;
      const crowded = isPin && !isFree(disc) ? "much" : letters && !isFree(label) ? "some" : "";
      if (isPin && crowded !== "much") taken.push(disc);
      if (letters && !crowded) taken.push(label);
      if (!crowded) marker.removeAttribute("data-crowded");
      else if (marker.dataset.crowded !== crowded) marker.dataset.crowded = crowded;
    }
  }

  function showPointers() {
    for (const pointer of pointers().filter(({ id }) => !shown.has(id))) {
      shown.add(pointer.id);
      pointer.animate({ opacity: [1, 1, 0], offset: [0, 0.85, 1] }, POINTING_MS);
      if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
        const pulse = { duration: POINTING_MS / 5, iterations: 5, easing: "ease-out" };
        pointer.firstElementChild.animate({ transform: ["scale(2.2)", "scale(0.7)"] }, pulse);
      }
      const detail = { spot: spotOf(pointer), said: pointer.dataset.said, lasts: POINTING_MS };
      document.dispatchEvent(new CustomEvent("veillee:pointed", { detail }));
    }
  }

  function settle() {
    const ground = sheet()?.querySelector(".map-ground")?.viewBox.baseVal;
    if (!ground) return;
    sheet().style.setProperty("--proportion", ground.width / ground.height);
    sizes.observe(sheet());
    makeRoom();
  }

  document.addEventListener("veillee:morphed", ({ target }) => {
    if (target.id.startsWith("panel-map-pointers")) return showPointers();
    if (!target.closest(".map-sheet") && !target.querySelector(".map-sheet")) return;
    // A map that comes onto the screen brings its old pointers along.
    for (const { id } of pointers()) shown.add(id);
    changed = true;
  });

  document.addEventListener("veillee:update", () => {
    if (!changed) return;
    changed = false;
    document.dispatchEvent(new Event("veillee:map"));
    settle();
  });

  settle();
  return { spotOf, makeRoom };
})();
