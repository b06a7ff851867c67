// Comforts for every page. Each page works without them.
"use strict";

(() => {
  const root = document.documentElement;
  root.classList.add("js");

  function rememberZone() {
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    if (zone) document.cookie = `veillee_zone=${zone}; path=/; max-age=31536000; samesite=lax`;
  }

  // Browsers withhold navigator.clipboard on plain HTTP, which is what a home network speaks.
  async function copyText(source) {
    if (source.select) source.select();
    else getSelection().selectAllChildren(source);
    try {
      await navigator.clipboard.writeText(source.value ?? source.textContent);
      return true;
    } catch {
      return document.execCommand("copy");
    }
  }

  async function copy(button) {
    if (!(await copyText(document.getElementById(button.dataset.copy)))) return;
    button.dataset.label ??= button.textContent;
    button.textContent = button.dataset.copied;
    document.getElementById("announcer").textContent = button.dataset.copied;
    setTimeout(() => (button.textContent = button.dataset.label), 2000);
  }

  function closeMenus(except) {
    for (const menu of document.querySelectorAll("details.menu[open]")) {
      if (!menu.contains(except)) menu.open = false;
    }
  }

  function isOnBackdrop({ target, clientX: x, clientY: y }) {
    if (!target.matches("dialog")) return false;
    const box = target.getBoundingClientRect();
    return x < box.left || x > box.right || y < box.top || y > box.bottom;
  }

  document.addEventListener("click", (event) => {
    const { target } = event;
    closeMenus(target);
    const copier = target.closest("[data-copy]");
    if (copier) copy(copier);
    const opener = target.closest("[data-open]");
    const dialog = opener && document.getElementById(opener.dataset.open);
    if (dialog) {
      event.preventDefault();
      dialog.showModal();
    }
    if (target.closest("[data-close]") || isOnBackdrop(event)) target.closest("dialog")?.close();
    if (target.closest("[data-print]")) print();
  });

  document.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    document.activeElement?.closest("details.menu[open]")?.querySelector("summary").focus();
    closeMenus(null);
  });

  // A plain form goes once, and shows that it is on its way. A download never leaves the page,
  // hence the timer.
  window.addEventListener("submit", (event) => {
    const { submitter } = event;
    if (event.defaultPrevented || !submitter || event.target.method !== "post") return;
    if (submitter.hasAttribute("aria-busy")) return event.preventDefault();
    submitter.setAttribute("aria-busy", "true");
    const rest = () => submitter.removeAttribute("aria-busy");
    window.addEventListener("pagehide", rest, { once: true });
    setTimeout(rest, 5000);
  });

  document.addEventListener("change", ({ target }) => {
    if (!target.matches("[data-show-password]")) return;
    for (const input of target.form.querySelectorAll("[autocomplete$=password]")) {
      input.type = target.checked ? "text" : "password";
    }
  });

  document.addEventListener("DOMContentLoaded", () => {
    document.querySelector("main :is(input, select, textarea)[aria-invalid=true]")?.focus();
  });

  // The notebook's drafts are one person's: they go on signing out, and when someone else signs in.
  function dropDrafts(spared) {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith("draft ") && key.split(" ")[1] !== spared) localStorage.removeItem(key);
    }
  }

  document.addEventListener("submit", ({ target }) => {
    if (target.getAttribute("action")?.endsWith("/sign-out/")) dropDrafts();
  });

  rememberZone();
  if (root.dataset.account) dropDrafts(root.dataset.account);
})();
