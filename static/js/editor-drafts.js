// What is typed in the editor stays in this browser until it is saved. site.js drops these drafts
// when their writer signs out.
"use strict";

(() => {
  const TYPING_MS = 300;
  const NOT_KEPT = ["csrfmiddlewaretoken", "upload"];
  const prefix = `draft ${editor.form.dataset.draft} `;
  // Each tab writes its own draft, so that two of them never overwrite each other's.
  const ownKey = prefix + crypto.getRandomValues(new Uint32Array(1));
  const offers = document.getElementById("editor-drafts");
  const fields = () => [...new FormData(editor.form)].filter(([name]) => !NOT_KEPT.includes(name));
  // A form that comes back refused already holds unsaved work.
  let untouched = "unsaved" in editor.form.dataset ? "" : JSON.stringify(fields());
  let timer;
  let done = false;
  let kept = true;

  function keep() {
    clearTimeout(timer);
    if (done) return;
    const status = document.getElementById("editor-status");
    const changed = JSON.stringify(fields()) !== untouched;
    try {
      if (changed) localStorage.setItem(ownKey, JSON.stringify({ at: Date.now(), fields: fields() }));
      else localStorage.removeItem(ownKey);
      kept = true;
    } catch {
      kept = !changed;
    }
    status.textContent = changed ? status.dataset[kept ? "kept" : "notKept"] : "";
  }

  function keepSoon() {
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = null;
      keep();
    }, TYPING_MS);
  }

  function drop() {
    done = true;
    localStorage.removeItem(ownKey);
  }

  function fill(draft) {
    const values = (name) => draft.fields.filter(([key]) => key === name).map(([, value]) => value);
    for (const id of values("pictures")) editor.addPicture(id);
    for (const field of editor.form.elements) {
      if (!field.name || NOT_KEPT.includes(field.name) || field.type === "submit") continue;
      const given = values(field.name);
      if (field.type === "checkbox") field.checked = given.includes(field.value);
      else if (field.type === "radio") field.checked ||= given.includes(field.value);
      else if (given.length) field.value = given[0];
    }
  }

  function offer(key) {
    const draft = JSON.parse(localStorage.getItem(key));
    const { title = "", text = "" } = Object.fromEntries(draft.fields);
    const notice = offers.querySelector("template").content.firstElementChild.cloneNode(true);
    const style = { dateStyle: "medium", timeStyle: "short" };
    const when = new Date(draft.at).toLocaleString(document.documentElement.lang, style);
    notice.querySelector("time").textContent = when;
    notice.querySelector("b").textContent = title || text.slice(0, 60);
    notice.addEventListener("click", ({ target }) => {
      const choice = target.closest("button")?.value;
      if (!choice) return;
      localStorage.removeItem(key);
      notice.remove();
      if (choice === "resume") resume(draft);
      editor.text.focus();
    });
    offers.append(notice);
  }

  // What was typed before taking a draft back is offered in its turn.
  function resume(draft) {
    keep();
    const typed = localStorage.getItem(ownKey);
    if (typed) {
      const key = prefix + Date.now();
      localStorage.setItem(key, typed);
      offer(key);
    }
    fill(draft);
    editor.tell("changed");
    keep();
  }

  document.addEventListener("input", keepSoon);
  document.addEventListener("editor:changed", keepSoon);
  document.addEventListener("editor:saved", drop);
  document.addEventListener("editor:refused", () => {
    untouched = "";
    keep();
  });
  document.addEventListener("submit", ({ target }) => {
    if (target === editor.form) keep();
    else if (target.getAttribute("action")?.endsWith("/sign-out/")) drop();
  });
  document.addEventListener("visibilitychange", () => timer && keep());
  window.addEventListener("beforeunload", (event) => {
    if (timer) keep();
    if (!kept && !done) event.preventDefault();
  });

  // After a reload, the offer at the top of the page must be in view.
  history.scrollRestoration = "manual";
  Object.keys(localStorage).filter((key) => key.startsWith(prefix)).forEach(offer);
})();
