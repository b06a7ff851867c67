// A fighter's menu opens inside a pane that scrolls, where it could lie out of view.
"use strict";

document.addEventListener("toggle", ({ target }) => {
  if (!target.matches(".tracker .menu[open]")) return;
  target.querySelector(".menu-items").scrollIntoView({ block: "nearest" });
}, true);
