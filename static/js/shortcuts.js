// The common checks already hold their odds for each setting of the dial. So turning it asks the
// server for nothing until the full form, whose odds it has outdated, is opened.
"use strict";

(() => {
  const SENT_AHEAD = ".quick-checks:not(:has(> .full-form[open], > .dial > :nth-child(13))) > .dial input";
  const turned = new WeakSet();

  function onInput(event) {
    if (!event.target.matches(SENT_AHEAD)) return;
    event.stopPropagation();
    turned.add(event.target.form);
  }

  function onToggle({ target }) {
    const form = target.matches(".full-form[open]") && target.closest("form");
    if (!turned.delete(form)) return;
    form.querySelector(".dial :checked").dispatchEvent(new Event("input", { bubbles: true }));
  }

  window.addEventListener("input", onInput, true);
  window.addEventListener("toggle", onToggle, true);
})();
