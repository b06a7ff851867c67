// Suggests pages and their headings after `[[`, and names in the fields that take one.
"use strict";

(() => {
  const TYPING_MS = 120;
  const OPEN_LINK = /(?<!!)\[\[([^[\]|\n]{0,200})$/;
  const list = document.getElementById("editor-suggestions");
  // The field for which the list is open.
  let field = null;
  let asked = 0;
  let timer;

  const openLink = () => editor.text.value.slice(0, editor.text.selectionStart).slice(-204).match(OPEN_LINK);
  const active = () => list.querySelector("[aria-selected=true]");

  function close() {
    asked++;
    clearTimeout(timer);
    list.hidden = true;
    field?.removeAttribute("aria-activedescendant");
    field = null;
  }

  // A textarea does not tell where its caret is drawn, so an unseen copy of its text does.
  function caretBox() {
    const { text } = editor;
    const box = text.getBoundingClientRect();
    const copy = document.getElementById("editor-measure");
    const caret = document.createElement("span");
    caret.textContent = ".";
    copy.style.width = `${text.clientWidth}px`;
    copy.replaceChildren(text.value.slice(0, text.selectionStart), caret);
    const top = box.top + caret.offsetTop - text.scrollTop;
    const found = { left: box.left + caret.offsetLeft, top, bottom: top + caret.offsetHeight };
    copy.replaceChildren();
    return found;
  }

  function place() {
    const box = field === editor.text ? caretBox() : field.getBoundingClientRect();
    const { offsetTop, height, width } = visualViewport;
    const below = offsetTop + height - box.bottom;
    const above = below < list.offsetHeight && box.top - offsetTop > below;
    list.style.left = `${Math.max(8, Math.min(box.left, width - list.offsetWidth - 8))}px`;
    list.style.top = `${scrollY + (above ? box.top - list.offsetHeight - 4 : box.bottom + 4)}px`;
  }

  function select(option) {
    active()?.setAttribute("aria-selected", "false");
    option.setAttribute("aria-selected", "true");
    option.scrollIntoView({ block: "nearest" });
    field.setAttribute("aria-activedescendant", option.id);
  }

  async function suggest(target, typed) {
    const number = ++asked;
    const query = new URLSearchParams({ of: target.dataset.suggests, q: typed });
    const url = `${editor.form.dataset.suggestionsUrl}&${query}`;
    const answer = await editor.parse(await fetch(url).catch(() => null));
    if (number !== asked) return;
    const options = answer.querySelectorAll("[role=option]");
    if (!options.length || document.activeElement !== target) return close();
    field = target;
    list.replaceChildren(...options);
    list.hidden = false;
    place();
    select(options[0]);
  }

  function ask(target) {
    const typed = target === editor.text ? openLink()?.[1] : target.value || undefined;
    if (typed === undefined) return close();
    clearTimeout(timer);
    timer = setTimeout(() => suggest(target, typed), TYPING_MS);
  }

  function take({ dataset: { name, id } }) {
    if (field !== editor.text) {
      field.value = name;
      editor.form.elements[`${field.name}_id`].value = id;
      editor.tell("changed");
    } else if (openLink()) {
      const { value, selectionStart: at } = editor.text;
      const [rest, end] = value.slice(at).match(/^[^[\]|\n]*(\]\]|\|(?=[^[\]\n]*\]\]))/) ?? ["", "]]"];
      editor.replace(at - openLink()[1].length, at + rest.length, name + end);
    }
    close();
  }

  const keys = {
    ArrowDown: () => select(active().nextElementSibling ?? list.firstElementChild),
    ArrowUp: () => select(active().previousElementSibling ?? list.lastElementChild),
    Enter: () => take(active()),
    Tab: () => take(active()),
    Escape: close,
  };

  function onKey(event) {
    if (event.target !== field || event.isComposing || event.ctrlKey || event.metaKey) return;
    if (["ArrowLeft", "ArrowRight", "Home", "End"].includes(event.key)) close();
    if (!keys[event.key] || (event.key === "Tab" && field !== editor.text)) return;
    event.preventDefault();
    keys[event.key]();
  }

  document.addEventListener("keydown", onKey, true);
  document.addEventListener("input", ({ target }) => target.dataset.suggests && ask(target));
  document.addEventListener("editor:link", () => ask(editor.text));
  document.addEventListener("focusout", ({ target }) => target === field && close());
  list.addEventListener("mousedown", (event) => event.preventDefault());
  document.addEventListener("click", ({ target }) => {
    const option = target.closest("#editor-suggestions [role=option]");
    if (option) take(option);
    else if (field) close();
  });
})();
