// The box above a table's rows ticks them all.
document.addEventListener("change", ({ target }) => {
  if (!target.matches("[data-tick-all]")) return;
  for (const box of target.form.querySelectorAll(".action-select")) box.checked = target.checked;
});
