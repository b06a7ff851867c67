// The search box: a key brings it up, arrows walk what it found, and Enter takes the first.
"use strict";

(() => {
  const box = document.getElementById("finder");
  if (!box) return;
  const found = document.getElementById("found");
  const links = () => [...found.querySelectorAll("a")];
  const isCurrent = () => found.firstElementChild?.dataset.words === box.value;
  // Enter came before the answer to what was typed.
  let takesFirst = false;

  function putAway() {
    found.hidden = true;
    takesFirst = false;
  }

  document.addEventListener("keydown", (event) => {
    const typing = event.target.matches("input, textarea, select");
    const called = event.key === "k" ? event.ctrlKey || event.metaKey : event.key === "/" && !typing;
    if (!called || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    box.focus();
    box.select();
  });

  box.form.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 } [event.key];
    if (step && !found.hidden) {
      event.preventDefault();
      const stops = [box, ...links()];
      stops.at((stops.indexOf(event.target) + step) % stops.length).focus();
    } else if (event.key === "Escape") {
      event.target.blur();
      putAway();
    } else if (event.target !== box && (event.key.length === 1 || event.key === "Backspace")) {
      box.focus();
    }
  });

  box.form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (isCurrent()) links()[0]?.click();
    else takesFirst = true;
  });

  found.addEventListener("htmx:afterSettle", () => {
    found.hidden = !box.form.contains(document.activeElement);
    if (takesFirst && isCurrent()) {
      takesFirst = false;
      links()[0]?.click();
    }
  });

  // Safari does not focus a link that is pressed: the box would lose the focus, and close first.
  found.addEventListener("mousedown", (event) => event.preventDefault());
  found.addEventListener("click", ({ target }) => {
    if (!target.closest("a")) return;
    box.value = "";
    document.activeElement.blur();
    putAway();
  });
  box.form.addEventListener("focusout", ({ relatedTarget }) => box.form.contains(relatedTarget) || putAway());
})();
