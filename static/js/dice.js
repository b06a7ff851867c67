// Lands the dice of entries as they arrive. The faces are there from the first frame.
"use strict";

(() => {
  // Longer than any animation of dice.css. Once the class is gone, nothing can replay them.
  const LANDING_MS = 1200;
  const LOUDEST_FIRST = ["fumble", "critical", "dice"];

  document.addEventListener("veillee:entries", ({ detail: entries }) => {
    for (const entry of entries) entry.classList.add("landing");
    setTimeout(() => entries.forEach((entry) => entry.classList.remove("landing")), LANDING_MS);
    const heard = LOUDEST_FIRST.find((name) => entries.some((entry) => entry.dataset.sound === name));
    // Several tabs of one table would all rattle at once.
    if (heard && !document.hidden) sound.play(heard);
  });
})();
