// A click, a tap or Enter on the map: it opens a card, or gives a tool the spots that its form needs.
"use strict";

const mapTools = (() => {
  const { map, frame } = mapView;
  const hint = document.getElementById("map-hint");
  const SKETCH = { color: "#c2181e", weight: 3, interactive: false };
  const sketch = L.layerGroup().addTo(map);
  let tool = null;

  const percent = (number) => Number(Math.min(Math.max(number, 0), 100).toFixed(2));
  const written = (picks) => picks.map(({ spot }) => `${percent(spot.x)},${percent(spot.y)}`).join(" ");
  const picked = (pin) => ({ pin: pin.dataset.card, spot: mapSheet.spotOf(pin) });

  // What each kind of tool takes next, and its form's fields once it has all that it needs.
  const KINDS = {
    point: { fields: (picks) => ({ point: written(picks) }) },
    "two-points": { fields: (picks) => picks.length === 2 && { points: written(picks) } },
    line: {
      takes: ({ pin }, [first]) => (first ? pin !== first.pin : pin),
      fields([first, ...rest]) {
        const end = rest.at(-1)?.pin;
        return end && { start: first.pin, end, bends: written(rest.slice(0, -1)) };
      },
    },
  };

  function draw() {
    sketch.clearLayers();
    hint.hidden = !tool;
    frame.classList.toggle("picking", Boolean(tool));
    // Two bends in quick succession are no double click.
    map.doubleClickZoom[tool ? "disable" : "enable"]();
    if (!tool) return;
    const places = tool.picks.map(({ spot }) => mapView.placeOf(spot));
    const ofLine = tool.kind === KINDS.line ? hint.dataset[places.length ? "end" : "start"] : "";
    hint.querySelector("span").textContent = ofLine || tool.link.dataset.hint;
    hint.querySelector("[data-pick=back]").hidden = !places.length;
    sketch.addLayer(L.polyline(places, { ...SKETCH, dashArray: "6 6" }));
    for (const place of places) sketch.addLayer(L.circleMarker(place, { ...SKETCH, radius: 5 }));
  }

  function begin(link) {
    const start = document.getElementById(`pin-${new URL(link.href).searchParams.get("start")}`);
    tool = { link, kind: KINDS[link.dataset.picks], picks: start ? [picked(start)] : [] };
    link.closest("details.menu")?.removeAttribute("open");
    draw();
    frame.scrollIntoView({ block: "nearest" });
    frame.focus({ preventScroll: true });
  }

  function stop() {
    tool = null;
    draw();
  }

  function stepBack() {
    tool.picks.pop();
    draw();
    frame.focus({ preventScroll: true });
  }

  // Through a form of the page, so that it acts once, and a failure is told as any other is.
  function actAtOnce(url) {
    const form = document.createElement("form");
    form.className = "act";
    form.hidden = true;
    form.setAttribute("hx-post", url.pathname);
    form.setAttribute("hx-target", "#dialog-body");
    form.setAttribute("hx-vals", JSON.stringify(Object.fromEntries(url.searchParams)));
    form.addEventListener("htmx:afterRequest", () => setTimeout(() => form.remove()));
    document.body.append(form);
    htmx.process(form);
    form.requestSubmit();
  }

  function send(link, fields) {
    const url = new URL(link.href);
    for (const [name, value] of Object.entries(fields)) url.searchParams.set(name, value);
    if ("atOnce" in link.dataset) actAtOnce(url);
    else htmx.ajax("GET", url.pathname + url.search, "#dialog-body");
  }

  function take(pick) {
    const { kind, picks, link } = tool;
    if (kind.takes && !kind.takes(pick, picks)) return;
    picks.push(pick);
    const fields = kind.fields(picks);
    if (!fields) return draw();
    stop();
    send(link, fields);
  }

  // Only the tools that ask for pins are drawn to them.
  function chooseAt(point) {
    if (!tool) return mapCards.choose(mapView.shapeAt(point, "[data-card]")?.dataset.card ?? "");
    const pin = tool.kind.takes && mapView.shapeAt(point, "[data-pin]");
    take(pin ? picked(pin) : { spot: mapView.spotAt(map.containerPointToLatLng(point)) });
  }

  map.on("click", ({ containerPoint }) => chooseAt(containerPoint));
  map.on("contextmenu", ({ latlng }) => {
    const pointer = document.querySelector('.map-head [href*="/do/point-at/"]');
    if (pointer && !tool) send(pointer, { point: written([{ spot: mapView.spotAt(latlng) }]) });
  });

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-picks], a[data-card]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const pin = document.getElementById(`pin-${link.dataset.card}`);
    if (link.dataset.picks) begin(link);
    else if (tool && pin) take(picked(pin));
    else mapCards.followLink(link.dataset.card);
  });

  frame.addEventListener("keydown", (event) => {
    if (event.key === "Backspace" && tool) stepBack();
    if (event.key !== "Enter") return;
    event.preventDefault();
    chooseAt(map.getSize().divideBy(2));
  });

  document.addEventListener("keydown", ({ key, target }) => {
    if (key !== "Escape" || target.closest("dialog, input")) return;
    if (tool) stop();
    else if (target.closest("#map-card")) mapCards.followLink("");
    else mapCards.choose("");
  });

  hint.querySelector("[data-pick=back]").addEventListener("click", stepBack);
  hint.querySelector("[data-pick=cancel]").addEventListener("click", stop);
  return { send, written };
})();
