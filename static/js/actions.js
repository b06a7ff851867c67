// Forms that act: the dialog, once-only tokens, previews, and saying so when a form fails.
"use strict";

const toast = (() => {
  const area = document.getElementById("toast");
  let timer;

  // How much the toast would hide, at the top or at the bottom. A main button counts for many.
  function harm(low) {
    area.classList.toggle("low", low);
    const { top, right, bottom, left } = area.getBoundingClientRect();
    let total = 0;
    for (const control of document.querySelectorAll("main :is(button, .button, input, select)")) {
      const box = control.getBoundingClientRect();
      const covered = box.top < bottom && box.bottom > top && box.left < right && box.right > left;
      if (covered) total += control.matches(".primary, [data-calls] *") ? 100 : 1;
    }
    return total;
  }

  const place = () => area.firstChild && area.classList.toggle("low", harm(true) < harm(false));

  // The buttons that an entry brings come just after it.
  document.addEventListener("veillee:update", place);
  return (...nodes) => {
    area.replaceChildren(...nodes);
    place();
    clearTimeout(timer);
    timer = setTimeout(() => area.replaceChildren(), 6000);
  };
})();

(() => {
  // A second click that comes sooner than this after the answer is the same double click.
  const DOUBLE_CLICK_MS = 500;
  const TYPING_MS = 250;
  const dialog = document.getElementById("dialog");
  const tokens = new WeakMap();
  const timers = new WeakMap();
  // Each form's latest preview. One that a sending overtook must not wipe that sending's errors.
  const previews = new WeakMap();
  const isAction = (element) => element.matches("form.action, form.act");

  // Plain HTTP has no crypto.randomUUID.
  function tokenOf(form) {
    const token = tokens.get(form);
    if (token && Date.now() < token.until && !form.matches("[data-repeats]")) return token;
    const value = crypto.getRandomValues(new Uint32Array(4)).join("-");
    tokens.set(form, { value, until: Infinity });
    return tokens.get(form);
  }

  function preview(form, delay = 0) {
    const previewer = form?.querySelector("[data-preview]");
    if (!previewer) return;
    clearTimeout(timers.get(form));
    timers.set(form, setTimeout(() => htmx.trigger(previewer, "refresh"), delay));
  }

  function stopPreview(form) {
    clearTimeout(timers.get(form));
    previews.delete(form);
  }

  function setBusy(element, busy) {
    const button = element.querySelector("button:not([type=button], [hidden], .without-js)") ?? element;
    if (busy) button.setAttribute("aria-busy", "true");
    else button.removeAttribute("aria-busy");
  }

  // Empties what must not be sent twice, unless its user has already typed something else there.
  function emptyOnce(form, sent) {
    let emptied = false;
    for (const field of form.querySelectorAll("[data-once]")) {
      if (field.type === "radio" || field.type === "checkbox") {
        const checked = field.type === "radio" && field.value === "";
        emptied ||= field.checked !== checked;
        field.checked = checked;
      } else if (field.value && field.value === sent.get(field.name)) {
        field.value = "";
        emptied = true;
      }
    }
    return emptied;
  }

  function clearFaults(form) {
    form.querySelectorAll("[data-fault], .errorlist").forEach((fault) => fault.remove());
    form.querySelectorAll("[aria-invalid]").forEach((field) => field.removeAttribute("aria-invalid"));
  }

  function succeed(form, sent) {
    tokenOf(form).until = Date.now() + DOUBLE_CLICK_MS;
    clearFaults(form);
    form.closest("#tools-menu")?.removeAttribute("open");
    if (dialog.contains(form)) dialog.close();
    else if (emptyOnce(form, sent)) preview(form, TYPING_MS);
    if (document.getElementById("live")) document.dispatchEvent(new Event("veillee:acted"));
    else if (form.elements?.next && !dialog.contains(form)) location.assign(form.elements.next.value);
    else location.reload();
  }

  function fail(element, xhr) {
    const answer = new DOMParser().parseFromString(xhr.responseText, "text/html");
    const notice = document.createElement("p");
    notice.className = "notice bad";
    notice.role = "alert";
    notice.dataset.fault = "";
    notice.textContent = answer.querySelector("[role=alert]")?.textContent ?? dialog.dataset.offline;
    if (!element.matches("form.action")) return toast(notice);
    clearFaults(element);
    element.prepend(notice);
    notice.scrollIntoView({ block: "nearest" });
  }

  document.addEventListener("htmx:configRequest", ({ detail }) => {
    if (!isAction(detail.elt)) return;
    detail.parameters.token = tokenOf(detail.elt).value;
    detail.timeout = detail.elt.enctype === "multipart/form-data" ? 0 : 20000;
    stopPreview(detail.elt);
  });

  document.addEventListener("htmx:beforeRequest", ({ detail: { elt, xhr, requestConfig } }) => {
    if (elt.matches("[data-preview]")) previews.set(elt.closest("form"), xhr);
    if (!isAction(elt) && !elt.matches("a[hx-get]")) return;
    setBusy(elt, true);
    // On the request itself, since a live update may remove the form before its answer comes.
    xhr.addEventListener("loadend", () => {
      setBusy(elt, false);
      if (xhr.status === 204) succeed(elt, requestConfig.formData);
      else if (![200, 409, 422].includes(xhr.status)) fail(elt, xhr);
      else if (xhr.status !== 200) showFault(elt.matches("form.action") ? elt : dialog);
    });
  });

  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    const isPreview = detail.requestConfig.elt.matches("[data-preview]");
    if (isPreview && previews.get(detail.target) !== detail.xhr) detail.shouldSwap = false;
  });

  function showFault(container) {
    const field = container.querySelector("[aria-invalid=true]");
    field?.closest("details")?.setAttribute("open", "");
    field?.focus();
    container.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" });
  }

  document.addEventListener("htmx:afterSwap", ({ target }) => {
    if (target.id !== "dialog-body") return;
    // Left to itself, htmx does this a moment later, and would miss a change made meanwhile.
    htmx.process(target);
    document.querySelectorAll("details.menu[open]").forEach((menu) => (menu.open = false));
    if (!dialog.open) dialog.showModal();
    dialog.scrollTop = 0;
  });

  // Unticks a whole group, or ticks it if nothing is ticked.
  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-tick]");
    if (!button) return;
    const boxes = [...button.form.querySelectorAll(`[type=checkbox][name="${button.dataset.tick}"]`)];
    const checked = !boxes.some((box) => box.checked);
    boxes.forEach((box) => (box.checked = checked));
    preview(button.form);
  });

  // Enter in the search for a character must not send the form.
  document.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target.matches("[data-find]")) event.preventDefault();
  });

  document.addEventListener("input", ({ target }) => {
    const typing = target.matches("textarea, input:not([type=radio], [type=checkbox])");
    preview(target.closest("form.action"), typing ? TYPING_MS : 0);
  });

  document.addEventListener("veillee:board", () => {
    for (const form of document.querySelectorAll("main form.action, dialog[open] form.action")) {
      if (!form.querySelector("[role=alert], [aria-invalid=true]")) preview(form, TYPING_MS);
    }
  });
})();
