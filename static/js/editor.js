// The notebook's editor: its preview, and saving without leaving the page until it has worked.
"use strict";

const editor = {
  get form() {
    return document.getElementById("editor");
  },

  get text() {
    return this.form.elements.text;
  },

  // Sends fields to the server. The answer is null if the connection or the session is lost.
  async post(url, body) {
    body.set("csrfmiddlewaretoken", this.form.elements.csrfmiddlewaretoken.value);
    const sending = fetch(url, { method: "POST", body, headers: { "HX-Request": "true" } });
    const response = await sending.catch(() => null);
    return response?.headers.has("HX-Refresh") ? null : response;
  },

  async parse(response) {
    const html = await response?.text().catch(() => "");
    return new DOMParser().parseFromString(html ?? "", "text/html");
  },

  // As if typed, so that the browser's own undo takes it back.
  replace(start, end, words) {
    this.text.focus();
    this.text.setSelectionRange(start, end);
    document.execCommand(words ? "insertText" : "delete", false, words);
  },

  warn(message) {
    const notice = document.getElementById("editor-warning");
    notice.textContent = message;
    notice.hidden = !message;
  },

  tell(event) {
    document.dispatchEvent(new Event(`editor:${event}`));
  },
};

(() => {
  const TYPING_MS = 400;
  let timer;
  let previews = 0;
  let saving = false;

  function isTooLong() {
    const { limit, tooLong } = editor.form.dataset;
    const over = editor.text.value.length > limit && [...editor.text.value].length > limit;
    if (over) editor.warn(tooLong);
    else if (document.getElementById("editor-warning").textContent === tooLong) editor.warn("");
    return over;
  }

  async function preview() {
    if (isTooLong()) return;
    const number = ++previews;
    const body = new FormData(editor.form);
    body.delete("base");
    body.delete("upload");
    const response = await editor.post(editor.form.dataset.previewUrl, body);
    const answer = await editor.parse(response);
    if (number !== previews || !response?.ok) return;
    for (const part of answer.querySelectorAll("[data-previewed]")) {
      const shown = document.getElementById(part.id);
      if (shown.innerHTML !== part.innerHTML) shown.replaceChildren(...part.childNodes);
    }
    followScroll({ target: editor.text });
  }

  function previewSoon() {
    clearTimeout(timer);
    timer = setTimeout(preview, TYPING_MS);
  }

  function showRefusal(form) {
    editor.form.replaceWith(form);
    editor.tell("refused");
    const fault = form.querySelector("[aria-invalid=true]") ?? form.querySelector("[role=alert]");
    fault?.focus();
  }

  function setSaving(busy, button) {
    saving = editor.text.readOnly = busy;
    button.ariaBusy = busy ? "true" : null;
  }

  async function save(button) {
    if (saving || isTooLong()) return;
    setSaving(true, button);
    editor.warn("");
    await editor.uploads;
    const response = await editor.post(editor.form.action, new FormData(editor.form, button));
    const saved = response?.headers.get("HX-Redirect");
    if (saved) {
      editor.tell("saved");
      return location.replace(saved);
    }
    const refused = (await editor.parse(response)).getElementById("editor");
    setSaving(false, button);
    if (refused) showRefusal(refused);
    else editor.warn(editor.form.dataset.offline);
  }

  function showPane(button) {
    editor.form.dataset.pane = button.dataset.showPane;
    for (const other of editor.form.querySelectorAll("[data-show-pane]")) {
      other.ariaPressed = other === button;
    }
  }

  function followScroll({ target }) {
    if (target !== editor.text || target.scrollHeight <= target.clientHeight) return;
    const pane = document.getElementById("editor-preview");
    const share = target.scrollTop / (target.scrollHeight - target.clientHeight);
    pane.scrollTop = share * (pane.scrollHeight - pane.clientHeight);
  }

  document.addEventListener("submit", (event) => {
    if (event.target !== editor.form) return;
    event.preventDefault();
    save(event.submitter ?? document.getElementById("editor-save"));
  });

  document.addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || !["s", "Enter"].includes(event.key)) return;
    event.preventDefault();
    editor.form.requestSubmit(document.getElementById("editor-save"));
  });

  document.addEventListener("click", (event) => {
    const button = event.target.closest("[data-show-pane]");
    if (button) showPane(button);
    const link = event.target.closest("#editor-preview a");
    if (link) link.target = "_blank";
  });

  document.addEventListener("input", ({ target }) => {
    if (target === editor.text || target.name === "readership") previewSoon();
  });

  document.addEventListener("editor:changed", previewSoon);
  document.addEventListener("scroll", followScroll, true);
  window.addEventListener("online", previewSoon);
  window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
})();
