// The editor's buttons and keys, which type Markdown around the selection.
"use strict";

(() => {
  const LIST_ITEM = /^((?:> ?)*\s*)(?:([-*+] )|(\d+)([.)] ))?/;
  const LINE_MARK = /^(#{1,6} |[-*+] |\d+[.)] )/;
  // Lines that open with ranges are a table as they stand, with chances of their own.
  const RANGE = /^\d+ ?[-–] ?\d/;

  function selection() {
    const { value, selectionStart, selectionEnd } = editor.text;
    const chosen = value.slice(selectionStart, selectionEnd);
    const start = selectionEnd - chosen.trimStart().length;
    return { value, start, end: start + chosen.trim().length, words: chosen.trim() };
  }

  function wholeLines() {
    const { value, start, end } = selection();
    const first = start && value.lastIndexOf("\n", start - 1) + 1;
    const last = `${value}\n`.indexOf("\n", end);
    return { value, start: first, end: last, lines: value.slice(first, last).split("\n") };
  }

  function wrap(before, after = before) {
    const { value, start, end, words } = selection();
    const wrapped = value.slice(0, start).endsWith(before) && value.startsWith(after, end);
    if (wrapped) editor.replace(start - before.length, end + after.length, words);
    else editor.replace(start, end, before + words + after);
    const at = start + (wrapped ? -before.length : before.length);
    editor.text.setSelectionRange(at, at + words.length);
  }

  function markLines(mark) {
    const { start, end, lines } = wholeLines();
    const marked = lines.every((line) => line.startsWith(mark));
    const changed = lines.map((line) => (marked ? "" : mark) + line.replace(LINE_MARK, ""));
    editor.replace(start, end, changed.join("\n"));
  }

  // Puts a block between blank lines, and returns where it starts.
  function setApart(start, end, block) {
    const { value } = editor.text;
    const before = start ? "\n\n".slice(value.slice(0, start).match(/\n{0,2}$/)[0].length) : "";
    const after = "\n\n".slice(value.slice(end).match(/^\n{0,2}/)[0].length);
    editor.replace(start, end, before + block + after);
    return start + before.length;
  }

  function table({ dataset: { heading } }) {
    const { end } = wholeLines();
    const at = setApart(end, end, `| ${heading} | ${heading} |\n| --- | --- |\n|  |  |`) + 2;
    editor.text.setSelectionRange(at, at + heading.length);
  }

  // The lines that are selected become its rows. With none, it has six to fill in.
  function draws({ dataset: { heading } }) {
    const { start, end, lines } = wholeLines();
    const given = lines.filter((line) => line.trim()).map((line) => line.replace(LINE_MARK, ""));
    const rows = given.length > 1 && !given.some((row) => RANGE.test(row)) ? given : Array(6).fill("");
    const head = `| d${rows.length} | ${heading} |\n| --- | --- |\n`;
    const body = rows.map((row, rank) => `| ${rank + 1} | ${row} |`).join("\n");
    const at = setApart(rows === given ? start : end, end, head + body) + `${head}| 1 | `.length;
    editor.text.setSelectionRange(at, at);
  }

  // A few words go between bars; whole lines, or nothing yet, in a callout.
  function secret() {
    const { start, end, lines } = wholeLines();
    if (lines.length === 1 && lines[0].trim() !== selection().words) return wrap("||");
    const block = ["[!secret]", ...lines].map((line) => `> ${line}`).join("\n");
    const at = setApart(start, end, block) + block.length;
    editor.text.setSelectionRange(at, at);
  }

  function link() {
    wrap("[[", "]]");
    editor.text.selectionStart = editor.text.selectionEnd;
    editor.tell("link");
  }

  // Enter carries a list or a callout on to the next line, and ends it on an empty one.
  function carryOn(event) {
    const { value, selectionStart: at, selectionEnd } = editor.text;
    const start = at && value.lastIndexOf("\n", at - 1) + 1;
    const [mark, quote, bullet = "", number, dot] = value.slice(start, at).match(LIST_ITEM);
    if (!mark.trim() || at !== selectionEnd) return;
    event.preventDefault();
    const isEmpty = at === start + mark.length && (value[at] ?? "\n") === "\n";
    if (isEmpty) editor.replace(start, at, quote.trim() && mark !== quote ? quote : "\n");
    else editor.replace(at, at, `\n${quote}${number ? Number(number) + 1 + dot : bullet}`);
  }

  const tools = {
    bold: () => wrap("**"),
    italic: () => wrap("_"),
    heading: () => markLines("## "),
    list: () => markLines("- "),
    picture: () => document.getElementById("editor-inline-picture").click(),
    table,
    draws,
    link,
    secret,
  };
  const keys = { b: tools.bold, i: tools.italic };

  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-tool]");
    if (button) tools[button.dataset.tool](button);
  });

  // The text keeps the focus, and a phone its keyboard.
  document.addEventListener("mousedown", (event) => {
    if (event.target.closest("[data-tool]")) event.preventDefault();
  });

  document.addEventListener("keydown", (event) => {
    if (event.target !== editor.text || event.defaultPrevented || event.isComposing) return;
    const command = event.ctrlKey || event.metaKey;
    if (event.key === "Enter" && !command && !event.shiftKey) carryOn(event);
    if (!command || event.altKey || !keys[event.key]) return;
    event.preventDefault();
    keys[event.key]();
  });
})();
