// Brings an element in line with new HTML while keeping its nodes, so that focus, scrolling,
// open disclosures and whatever is being typed all survive a live update. choices.js then
// settles what each field shows.
"use strict";

const morph = (() => {
  const isCheckable = (node) => node.type === "checkbox" || node.type === "radio";

  // Nodes are the same if their keys are. Ids of choices are positions, so the value counts too.
  function key(node) {
    if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName;
    const value = isCheckable(node) || node.nodeName === "OPTION" ? node.value : "";
    const inner = node.matches(".field") && node.querySelector("[name]")?.getAttribute("name");
    const names = ["id", "name", "hx-post", "hx-get"].map((name) => node.getAttribute(name));
    return [node.nodeName, ...names, value, inner].join("|");
  }

  // Only attributes are copied: a browser shows them in a control until its user has touched it.
  // Whether a disclosure is open is its reader's choice.
  function copyAttributes(old, fresh) {
    for (const { name } of [...old.attributes]) {
      const ours = name === "open" || (name === "tabindex" && old === document.activeElement);
      if (!ours && !fresh.hasAttribute(name)) old.removeAttribute(name);
    }
    for (const { name, value } of fresh.attributes) {
      if (name !== "open" && old.getAttribute(name) !== value) old.setAttribute(name, value);
    }
  }

  function children(old, fresh) {
    const spare = new Map();
    for (const node of old.childNodes) spare.set(key(node), [...(spare.get(key(node)) ?? []), node]);
    const pairs = [...fresh.childNodes].map((node) => [spare.get(key(node))?.shift(), node]);
    for (const node of [...spare.values()].flat()) node.remove();
    let next = old.firstChild;
    for (const [kept, node] of pairs) {
      const placed = kept ?? node;
      // Moving the focused element would blur it, so the others move around it.
      if (kept?.contains(document.activeElement) || placed === next) next = placed.nextSibling;
      else old.insertBefore(placed, next);
      if (kept) update(kept, node);
    }
  }

  function update(old, fresh) {
    if (old.nodeType !== Node.ELEMENT_NODE) {
      if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    } else if (!old.isEqualNode(fresh)) {
      copyAttributes(old, fresh);
      children(old, fresh);
    }
  }

  function parse(html) {
    const template = document.createElement("template");
    template.innerHTML = html;
    return template.content.firstElementChild;
  }

  // When an update removes the focused control, its nearest surviving ancestor takes the focus.
  function into(old, fresh) {
    const line = [];
    for (let node = document.activeElement; node; node = node.parentElement) line.push(node);
    old.dispatchEvent(new Event("veillee:morphing", { bubbles: true }));
    update(old, fresh);
    htmx.process(old);
    old.dispatchEvent(new Event("veillee:morphed", { bubbles: true }));
    if (!line.length || line[0].isConnected) return;
    const heir = line.find((node) => node.isConnected && node.getClientRects().length);
    if (!heir.hasAttribute("tabindex")) heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
  }

  htmx.defineExtension("morph", {
    isInlineSwap: (style) => style === "morph",
    handleSwap(style, target, fragment) {
      if (style !== "morph") return false;
      const fresh = fragment.firstElementChild;
      if (fresh.nodeName === target.nodeName) {
        into(target, fresh);
        return [target];
      }
      // The form no longer makes sense: say why, and keep what was typed.
      const notice = fresh.querySelector(".notice") ?? fresh;
      notice.dataset.fault = "";
      target.querySelectorAll("[data-fault]").forEach((fault) => fault.remove());
      target.prepend(notice);
      return [target];
    },
  });

  return { parse, into };
})();
