// A double tap is one tap. The first changes the page, so the second would land on whatever came
// under the finger: the next prompt, a dialog's backdrop, a card. That one spot goes numb until
// just after the answer, and the rest of the page stays alive. In a form marked `data-repeats`,
// such as a counter's, every tap counts.
"use strict";

(() => {
  const NUMB_MS = 500;
  const RADIUS = 24;
  const CHANGES_THE_PAGE = [
    "form[hx-post] button",
    "a[hx-get]",
    "[data-close]",
    "form:has([data-preview]) label:has([type=radio], [type=checkbox])",
  ].join();
  const root = document.documentElement;
  // The latest tap: its control, its spot unless it came from a key, and the request that it sent.
  let tap = null;
  let timer;
  let stray = false;

  function wake() {
    tap = null;
    root.classList.remove("tapped");
  }

  function wakeSoon() {
    clearTimeout(timer);
    if (!tap.request) timer = setTimeout(wake, NUMB_MS);
  }

  function numb(control, { detail, clientX: x, clientY: y }) {
    tap = { control, spot: detail ? { x, y } : null, request: null };
    root.style.setProperty("--tapped", `circle(${RADIUS}px at ${x}px ${y}px)`);
    root.classList.toggle("tapped", Boolean(tap.spot));
    wakeSoon();
  }

  function drop(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function onPointerDown({ clientX: x, clientY: y }) {
    stray = Boolean(tap?.spot) && Math.hypot(x - tap.spot.x, y - tap.spot.y) <= RADIUS;
    if (stray) wakeSoon();
  }

  function onClick(event) {
    const { target, detail } = event;
    const control = target.matches("dialog") ? target : target.closest(CHANGES_THE_PAGE);
    if (detail && stray) return drop(event);
    if (control?.closest("[data-repeats]")) return;
    if (detail && control) return numb(control, event);
    // A live update keeps the focus on a button, and may give it the next prompt's meaning.
    if (!control?.matches("form.act button")) return;
    if (control !== tap?.control) return numb(control, event);
    drop(event);
    wakeSoon();
  }

  window.addEventListener("pointerdown", onPointerDown, true);
  window.addEventListener("mousedown", (event) => stray && drop(event), true);
  window.addEventListener("click", onClick, true);

  document.addEventListener("htmx:beforeSend", ({ detail: { elt, xhr } }) => {
    const sender = tap;
    if (!sender || sender.request || !elt.contains(sender.control)) return;
    sender.request = xhr;
    clearTimeout(timer);
    xhr.addEventListener("loadend", () => {
      sender.request = null;
      if (tap === sender) wakeSoon();
    });
  });
})();
