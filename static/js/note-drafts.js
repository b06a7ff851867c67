// A note that is being typed under a page outlives its dialog, a reload or a lost connection.
// site.js drops these drafts when their writer signs out.
"use strict";

(() => {
  const FORM = "#dialog-write-note";
  const keyOf = (form) => `draft ${document.documentElement.dataset.account} note ${form.elements.page.value}`;

  document.addEventListener("input", ({ target: { form } }) => {
    if (!form?.matches(FORM)) return;
    const { value } = form.elements.text;
    if (value) localStorage.setItem(keyOf(form), value);
    else localStorage.removeItem(keyOf(form));
  });

  document.addEventListener("htmx:afterSwap", ({ target }) => {
    const form = target.id === "dialog-body" && target.querySelector(FORM);
    if (form) form.elements.text.value ||= localStorage.getItem(keyOf(form)) ?? "";
  });

  document.addEventListener("htmx:afterRequest", ({ detail: { elt, xhr } }) => {
    if (elt.matches(FORM) && xhr.status === 204) localStorage.removeItem(keyOf(elt));
  });
})();
