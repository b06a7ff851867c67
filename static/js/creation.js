// A draft is saved at each change. When that fails, say so and try again until it works.
"use strict";

(() => {
  const RETRY_MS = 3000;
  const TIMEOUT_MS = 10000;
  // A save that takes longer than this may be stalling, though it has not failed yet.
  const PROMPT_MS = 1500;
  const form = () => document.getElementById("creation");
  const warning = () => document.getElementById("unsaved");
  let made = 0;
  let saved = 0;
  let timer;
  let unsavedSince = 0;
  // The button that was pressed while some choices were still on their way.
  let pressed = null;

  function save() {
    clearTimeout(timer);
    if (saved < made) htmx.trigger(form(), "save");
  }

  function settle(sent) {
    saved = Math.max(saved, sent);
    unsavedSince = performance.now();
    warning().hidden = true;
    if (saved < made || !pressed) return;
    const name = pressed.name;
    pressed = null;
    form().querySelector(name ? `#onward [name=${name}]` : "#onward button").click();
  }

  function fail() {
    pressed = null;
    warning().hidden = false;
    clearTimeout(timer);
    timer = setTimeout(save, RETRY_MS);
  }

  document.addEventListener("input", ({ target }) => {
    if (target.form !== form()) return;
    if (saved === made) unsavedSince = performance.now();
    made += 1;
  });

  document.addEventListener("htmx:configRequest", ({ detail }) => {
    if (detail.elt === form()) detail.timeout = TIMEOUT_MS;
  });

  document.addEventListener("htmx:beforeRequest", ({ detail: { elt, xhr } }) => {
    if (elt !== form()) return;
    const sent = made;
    xhr.addEventListener("loadend", () => {
      // Trying again mends no refusal, and the page that the button leads to will name its cause.
      const refused = [403, 404].includes(xhr.status);
      if (xhr.status === 200 || (refused && pressed)) settle(sent);
      else fail();
    });
  });

  // Leaving waits for the save: a page that fails to load would take the choices with it.
  document.addEventListener("submit", (event) => {
    if (event.target !== form() || saved === made) return;
    event.preventDefault();
    pressed = event.submitter ?? form().querySelector("#onward button");
    save();
  });

  document.addEventListener("click", ({ target }) => {
    if (target.closest("#unsaved button")) save();
  });

  window.addEventListener("online", save);

  window.addEventListener("beforeunload", (event) => {
    const stalling = saved < made && performance.now() - unsavedSince > PROMPT_MS;
    if (stalling || !warning().hidden) event.preventDefault();
  });
})();
