// The card of what is chosen on the map, and the list. Both are fetched again when they may be stale.
"use strict";

const mapCards = (() => {
  const TYPING_MS = 200;
  const card = document.getElementById("map-card");
  const list = document.getElementById("map-list");
  const search = document.getElementById("map-search");
  const fetching = new Map();
  let chosen = card.dataset.key;
  let timer;

  const shapesOf = (key) => [...mapView.sheet.querySelectorAll(`[data-card="${CSS.escape(key)}"]`)];

  // Only the latest request counts. One that fails leaves what is there: the live line says why.
  async function refresh(part, query) {
    fetching.get(part)?.abort();
    fetching.set(part, new AbortController());
    const address = `${part.dataset.url}?${new URLSearchParams(query)}`;
    const html = await fetch(address, { signal: fetching.get(part).signal, redirect: "error" })
      .then((answer) => answer.ok && answer.text())
      .catch(() => null);
    if (html) steady.apply(() => morph.into(part, morph.parse(html)));
  }

  const refreshCard = () => refresh(card, { at: chosen });
  const refreshList = (n = list.dataset.number) => refresh(list, { q: search.elements.q.value, n });

  function mark() {
    for (const shape of mapView.sheet.querySelectorAll("[data-chosen]")) delete shape.dataset.chosen;
    for (const shape of shapesOf(chosen)) shape.dataset.chosen = "";
  }

  // On a phone, the card may have risen over what was chosen.
  function uncover() {
    const [shape] = shapesOf(chosen);
    if (!shape || getComputedStyle(card).position !== "fixed") return;
    mapView.frame.scrollIntoView({ block: "start", behavior: "instant" });
    const point = mapView.map.latLngToContainerPoint(mapView.placeOf(mapView.spotOfShape(shape)));
    const room = card.getBoundingClientRect().top - mapView.frame.getBoundingClientRect().top;
    if (point.y > room - 40) mapView.map.panBy([0, point.y - room * 0.6]);
  }

  async function choose(key) {
    if (!key && !chosen) return;
    chosen = key;
    history.replaceState(null, "", key ? `?at=${encodeURIComponent(key)}` : location.pathname);
    mark();
    mapSheet.makeRoom();
    await refreshCard();
    card.parentElement.scrollTop = 0;
    uncover();
  }

  function bringIntoView(key) {
    const spot = shapesOf(key).map(mapView.spotOfShape)[0];
    if (spot && !mapView.isInView(spot)) mapView.map.panTo(mapView.placeOf(spot), { animate: false });
  }

  // From the list, the focus goes to the card, and comes back when it is closed.
  async function followLink(key) {
    const row = document.querySelector(`#row-${CSS.escape(chosen)} a`);
    bringIntoView(key);
    if (key) mapView.frame.scrollIntoView({ block: "nearest" });
    await choose(key);
    (key ? card : (row ?? mapView.frame)).focus({ preventScroll: true });
  }

  list.addEventListener("click", (event) => {
    const link = event.target.closest("[data-turn-to]");
    if (!link) return;
    event.preventDefault();
    refreshList(link.dataset.turnTo).then(() => search.scrollIntoView({ block: "nearest" }));
  });
  search.addEventListener("submit", (event) => event.preventDefault());
  search.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(() => refreshList(1), TYPING_MS);
  });
  document.addEventListener("veillee:map", () => {
    mark();
    refreshList();
  });
  for (const name of ["veillee:map", "veillee:acted", "veillee:entries"]) {
    document.addEventListener(name, () => chosen && refreshCard());
  }

  mark();
  mapSheet.makeRoom();
  bringIntoView(chosen);
  uncover();
  return { choose, followLink };
})();
