// A drop-down list cannot hold pictures, so the chosen character's portrait stands over its edge.
"use strict";

(() => {
  function showChosen() {
    for (const picker of document.querySelectorAll(".pictured-select")) {
      const { value } = picker.querySelector("select");
      for (const face of picker.querySelectorAll("[data-face]")) face.hidden = face.dataset.face !== value;
    }
  }

  // After the other listeners, one of which may put back what had been chosen.
  for (const name of ["change", "htmx:afterSwap", "veillee:morphed", "pageshow"]) {
    window.addEventListener(name, showChosen);
  }
  showChosen();
})();
