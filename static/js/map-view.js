// Pans and zooms the map. The server draws all that stands on it, on one sheet that is only resized.
"use strict";

const mapView = (() => {
  const REACH = 24;
  // Lines are thin: one is looked for this many pixels to each side.
  const ASIDE = [0, -3, 3, -6, 6, -9, 9];
  const KEY_STEP = 30;
  // Past this many markers, a pinch stretches the sheet, which is laid out again only at its end.
  const MANY = 100;
  const frame = document.getElementById("map-view");
  const sheet = frame.querySelector(".map-sheet");
  const memory = `veillee-map ${location.pathname}`;
  const moves = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const map = L.map(frame, {
    crs: L.CRS.Simple,
    attributionControl: false,
    zoomControl: false,
    boxZoom: false,
    zoomSnap: 0,
    zoomDelta: 0.75,
    wheelPxPerZoomLevel: 150,
    keyboardPanDelta: KEY_STEP,
    maxBoundsViscosity: 0.8,
    zoomAnimation: moves,
    fadeAnimation: moves,
    inertia: moves,
  });
  const picture = L.layerGroup();
  let ground = null;
  let laidOutAt = 0;

  const bounds = () => L.latLngBounds([-ground.height, 0], [0, ground.width]);
  const placeOf = ({ x, y }) => L.latLng((-y * ground.height) / 100, (x * ground.width) / 100);
  const spotAt = ({ lat, lng }) => ({ x: (100 * lng) / ground.width, y: (-100 * lat) / ground.height });

  function wholeZoom() {
    const { x, y } = map.getSize();
    return Math.log2(Math.min(x / ground.width, y / ground.height));
  }

  function stretch({ center, zoom }) {
    const corner = map.project([0, 0], zoom).subtract(map.project(center, zoom));
    const onScreen = corner.add(map.getSize().divideBy(2));
    L.DomUtil.setTransform(sheet, map.containerPointToLayerPoint(onScreen), 2 ** (zoom - laidOutAt));
  }

  function layOut() {
    laidOutAt = map.getZoom();
    sheet.style.width = `${ground.width * 2 ** laidOutAt}px`;
    sheet.style.height = `${ground.height * 2 ** laidOutAt}px`;
    L.DomUtil.setTransform(sheet, map.latLngToLayerPoint([0, 0]), 1);
  }

  function follow() {
    if (sheet.getElementsByClassName("map-marker").length <= MANY) layOut();
    else stretch({ center: map.getCenter(), zoom: map.getZoom() });
  }

  // A sharp screen takes its tiles from the next finer level. The coarsest lies under them all.
  function showPicture() {
    picture.clearLayers();
    if (!ground.picture) return;
    const finer = L.Browser.retina ? 1 : 0;
    const last = Math.max(0, Math.ceil(Math.log2(Math.max(ground.width, ground.height) / ground.tile)));
    const tiles = L.tileLayer(`${ground.picture}{level}/{x}/{y}/`, {
      level: ({ z }) => -z - finer,
      tileSize: ground.tile >> finer,
      bounds: bounds(),
      minZoom: -20,
      minNativeZoom: -last - finer,
      maxNativeZoom: -finer,
    });
    // Those of the edges are smaller.
    tiles.on("tileload", ({ tile }) => {
      tile.style.width = `${tile.naturalWidth / 2 ** finer}px`;
      tile.style.height = `${tile.naturalHeight / 2 ** finer}px`;
    });
    const under = { pane: "under", className: "map-paper" };
    picture.addLayer(L.imageOverlay(`${ground.picture}${last}/0/0/`, bounds(), under)).addLayer(tiles);
  }

  // The same whatever the size of the picture.
  const view = () => ({ spot: spotAt(map.getCenter()), closer: map.getZoom() - wholeZoom() });

  function setLimits() {
    map.options.minZoom = wholeZoom() - 0.25;
    map.options.maxZoom = Math.max(1, wholeZoom() + 3);
  }

  function lookAt({ spot, closer }) {
    map.setView(placeOf(spot), wholeZoom() + closer, { animate: false });
  }

  // At first, and when the picture has been replaced.
  function takeGround() {
    const drawn = sheet.querySelector(".map-ground");
    if (!drawn || drawn.dataset.picture === ground?.picture) return;
    const before = ground ? view() : JSON.parse(sessionStorage.getItem(memory));
    const { width, height } = drawn.viewBox.baseVal;
    ground = { width, height, picture: drawn.dataset.picture, tile: Number(drawn.dataset.tile) };
    picture.clearLayers();
    map.setMaxBounds(null).invalidateSize();
    setLimits();
    lookAt(before ?? { spot: { x: 50, y: 50 }, closer: 0 });
    map.setMaxBounds(bounds().pad(0.5));
    showPicture();
    layOut();
  }

  // The nearest within a finger's reach, or whatever else is drawn about there. On one spot, a pin wins.
  function shapeAt(point, selector) {
    const away = (marker) => map.latLngToContainerPoint(placeOf(mapSheet.spotOf(marker))).distanceTo(point);
    const markers = [...sheet.querySelectorAll(`.map-marker${selector}`)].map((one) => [away(one), one]);
    const rank = ([distance, marker]) => distance - ("pin" in marker.dataset ? 1 : 0);
    const [nearest] = markers.filter(([distance]) => distance <= REACH).sort((a, b) => rank(a) - rank(b));
    if (nearest) return nearest[1];
    const { left, top } = frame.getBoundingClientRect();
    for (const [dx, dy] of ASIDE.flatMap((gap) => [
        [gap, 0],
        [0, gap]
      ])) {
      const shape = document.elementFromPoint(left + point.x + dx, top + point.y + dy)?.closest(selector);
      if (shape && sheet.contains(shape)) return shape;
    }
    return null;
  }

  function spotOfShape(shape) {
    if (shape.matches(".map-marker")) return mapSheet.spotOf(shape);
    const { x, y } = shape.getPointAtLength(shape.getTotalLength() / 2);
    const span = shape.ownerSVGElement.viewBox.baseVal.width;
    return { x: (100 * x) / span, y: (100 * y) / span };
  }

  const isInView = (spot) => map.getBounds().pad(-0.05).contains(placeOf(spot));
  const goTo = (spot) => map.panTo(placeOf(spot), { animate: moves });

  // The view is its reader's own: a spot that lies outside it is offered, never imposed.
  function tellOfPointer({ detail: { spot, said, lasts } }) {
    document.getElementById("announcer").textContent = said;
    if (isInView(spot)) return;
    const notice = document.getElementById("map-pointed");
    notice.querySelector("span").textContent = said;
    notice.querySelector("button").onclick = () => goTo(spot);
    notice.hidden = false;
    clearTimeout(notice.timer);
    notice.timer = setTimeout(() => (notice.hidden = true), lasts);
  }

  const zooms = {
    in: () => map.zoomIn(),
    out: () => map.zoomOut(),
    whole: () => map.setView(bounds().getCenter(), wholeZoom()),
  };

  map.createPane("under").style.zIndex = 100;
  map.getPane("overlayPane").append(sheet);
  sheet.classList.add("leaflet-zoom-animated");
  takeGround();
  picture.addTo(map);
  map.on({ zoomanim: stretch, zoom: follow, "zoomend viewreset": layOut, resize: setLimits });
  map.on("moveend", () => sessionStorage.setItem(memory, JSON.stringify(view())));
  document.addEventListener("veillee:map", takeGround);
  document.addEventListener("veillee:pointed", tellOfPointer);
  // A click gives the map the focus too, and needs no cross.
  document.addEventListener("keydown", () => frame.classList.add("by-keys"));
  document.addEventListener("pointerdown", () => frame.classList.remove("by-keys"));
  for (const button of document.querySelectorAll("[data-zoom]")) {
    button.addEventListener("click", zooms[button.dataset.zoom]);
  }

  return { map, frame, sheet, placeOf, spotAt, shapeAt, spotOfShape, isInView, goTo };
})();
