// The chosen pin, and the bends of the chosen road, can be dragged. Any other drag moves the map.
"use strict";

(() => {
  const card = document.getElementById("map-card");
  const handles = L.layerGroup().addTo(mapView.map);
  const sketch = L.polyline([], { color: "#c2181e", weight: 3, dashArray: "6 6", interactive: false });
  let dragging = false;

  const written = (places) => mapTools.written(places.map((place) => ({ spot: mapView.spotAt(place) })));
  const halfway = (one, other) => L.latLngBounds(one, other).getCenter();

  function placesOf(link) {
    const pairs = link.dataset.drags.split(" ").map((pair) => pair.split(",").map(Number));
    return pairs.map(([x, y]) => mapView.placeOf({ x, y }));
  }

  // `lineWith` gives all the places, once this one has moved.
  function addHandle(link, place, kind, lineWith) {
    const icon = L.divIcon({ className: `map-handle ${kind}`, iconSize: [36, 36] });
    const handle = L.marker(place, { icon, draggable: true, autoPan: true, keyboard: false });
    handle.on("dragstart", () => (dragging = true));
    handle.on("drag", () => sketch.setLatLngs(lineWith(handle.getLatLng())).addTo(handles));
    handle.on("dragend", () => {
      dragging = false;
      const line = lineWith(handle.getLatLng());
      mapTools.send(link, kind === "pin" ? { point: written(line) } : { bends: written(line.slice(1, -1)) });
      // A form opens first, which may be given up.
      if (!("atOnce" in link.dataset)) setTimeout(layOut);
    });
    handles.addLayer(handle);
  }

  function layOut() {
    if (dragging) return;
    handles.clearLayers();
    const link = card.querySelector("[data-drags]");
    if (!link) return;
    const places = placesOf(link);
    if (places.length === 1) return addHandle(link, places[0], "pin", (place) => [place]);
    for (let index = 1; index < places.length; index++) {
      const middle = halfway(places[index - 1], places[index]);
      addHandle(link, middle, "new-bend", (place) => places.toSpliced(index, 0, place));
    }
    for (let index = 1; index < places.length - 1; index++) {
      addHandle(link, places[index], "bend", (place) => places.with(index, place));
    }
  }

  card.addEventListener("veillee:morphed", layOut);
  layOut();
})();
