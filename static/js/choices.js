// No redraw resets a choice. morph.js keeps most controls, but it may have to replace one, and a
// browser goes on showing what was picked in a control that the server has since set. So each
// field is settled here, by name: whoever changed it last, the user or the server, is right.
"use strict";

(() => {
  const UNSETTLED = "[type=hidden], [type=file], [type=password], [type=submit]";
  const CONTROLS = `:is(input, select, textarea)[name]:not(${UNSETTLED})`;
  // By request: the fields as it sent them.
  const sendings = new WeakMap();
  // By form: what its user has touched, what of that is out of sight, and their latest change.
  const memories = new WeakMap();
  let answered = null;
  let before = new Map();

  const isBox = (control) => control.type === "checkbox" || control.type === "radio";
  const same = (some, others) => JSON.stringify(some) === JSON.stringify(others);

  function keyOf({ form, name }) {
    const place = form?.closest("[id]")?.getAttribute("id");
    return [place, form?.getAttribute("action"), name].join(" ");
  }

  // A field is the controls of one name: a text, a list, or a group of boxes.
  class Field {
    controls = [];

    get options() {
      return this.controls.flatMap((control) => [...(control.options ?? [control])]);
    }

    get isText() {
      return !this.controls[0].options && !isBox(this.controls[0]);
    }

    get shown() {
      const picked = this.options.filter((one) => this.isText || one.selected || one.checked);
      return picked.map((one) => one.value);
    }

    get served() {
      if (this.isText) return this.controls.map((one) => one.defaultValue);
      const picked = this.options.filter((one) => one.defaultSelected || one.defaultChecked);
      return picked.map((one) => one.value);
    }

    // What a page that had just loaded would show.
    get byDefault() {
      const first = this.controls[0].options?.[0];
      return first && !this.served.length ? [first.value] : this.served;
    }

    offers(values) {
      return this.isText || values.every((value) => this.options.some((one) => one.value === value));
    }

    show(values) {
      if (same(this.shown, values)) return;
      this.controls.forEach((control, index) => {
        if (isBox(control)) control.checked = values.includes(control.value);
        else if (values[index] !== undefined) control.value = values[index];
        else if (control.options) control.selectedIndex = -1;
      });
    }
  }

  function fieldsOf(root) {
    const fields = new Map();
    for (const control of root.querySelectorAll(CONTROLS)) {
      const key = keyOf(control);
      if (!fields.has(key)) fields.set(key, new Field());
      fields.get(key).controls.push(control);
    }
    return fields;
  }

  function read(root) {
    const states = new Map();
    for (const [key, { shown, byDefault, controls }] of fieldsOf(root)) {
      const once = controls[0].matches("[data-once]");
      states.set(key, { shown, changed: !same(shown, byDefault), once });
    }
    return states;
  }

  function memoryOf(form) {
    if (!memories.has(form)) {
      memories.set(form, { touched: new Set(), shelved: new Map(), latest: null });
    }
    return memories.get(form);
  }

  // A list whose choice has gone would slide to its first one without a word.
  function keep(field, values, { maySlide }) {
    const isGroup = field.controls[0].type === "checkbox";
    if (isGroup || (values.length && field.offers(values))) field.show(values);
    else field.show(maySlide || field.byDefault[0] === "" ? field.byDefault : []);
  }

  // The server draws a panel without knowing what has been picked in it.
  function settlePanel(panel) {
    for (const [key, field] of fieldsOf(panel)) {
      if (before.get(key)?.changed) keep(field, before.get(key).shown, { maySlide: false });
      else field.show(field.byDefault);
    }
  }

  // It draws a form from what was sent, which the user may have changed since.
  function settleForm(form, sent) {
    const memory = memoryOf(form);
    const fields = fieldsOf(form);
    // A list may follow another choice that its user has just made.
    const maySlide = memory.latest !== null;
    let overtaken = false;
    for (const [key, field] of fields) {
      const shown = before.get(key)?.shown;
      if (!shown) continue;
      const newer = sent.has(key) && !same(shown, sent.get(key).shown);
      const typing = field.isText && field.controls.includes(document.activeElement);
      overtaken ||= newer;
      if (newer || typing || !field.served.length) keep(field, shown, { maySlide });
      else field.show(field.served);
    }
    shelve(memory, fields);
    if (!overtaken) memory.latest = null;
    bringBack(memory, fields);
  }

  // A field that goes because of another choice comes back as it was left. One that went by its
  // own doing, such as a row told to drop, takes its neighbours with it for good.
  function shelve(memory, fields) {
    const dropped = memory.latest !== null && !fields.has(memory.latest);
    for (const [key, { shown, once }] of before) {
      if (fields.has(key)) continue;
      const touched = memory.touched.delete(key);
      if (touched && !dropped && !once) memory.shelved.set(key, shown);
    }
  }

  function bringBack(memory, fields) {
    for (const [key, values] of memory.shelved) {
      const field = fields.get(key);
      if (!field) continue;
      memory.shelved.delete(key);
      memory.touched.add(key);
      if (!field.offers(values) || same(field.shown, values)) continue;
      field.show(values);
      field.controls[0].dispatchEvent(new Event("input", { bubbles: true }));
    }
  }

  document.addEventListener("input", ({ target }) => {
    if (!target.form || !target.matches(CONTROLS)) return;
    const memory = memoryOf(target.form);
    memory.latest = keyOf(target);
    memory.touched.add(memory.latest);
  });

  document.addEventListener("htmx:beforeSend", ({ detail: { xhr, target } }) => {
    if (target.matches("form")) sendings.set(xhr, read(target));
  });

  document.addEventListener("htmx:beforeSwap", ({ detail: { xhr, target } }) => {
    answered = { target, sent: sendings.get(xhr) };
  });

  document.addEventListener("veillee:morphing", ({ target }) => (before = read(target)));

  document.addEventListener("veillee:morphed", ({ target }) => {
    if (answered?.sent && answered.target === target) settleForm(target, answered.sent);
    else settlePanel(target);
    answered = null;
    before = new Map();
  });
})();
