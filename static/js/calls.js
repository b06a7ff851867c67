// Tells a player who is not watching that a roll awaits them: in the tab's title, and by a chime.
"use strict";

(() => {
  const LATE_MS = 2000;
  const title = document.title;
  const live = document.getElementById("live");
  const toggle = document.getElementById("sound");
  const label = toggle?.textContent;
  const calls = () => [...document.querySelectorAll("[data-calls]")];
  const wanted = () => localStorage.getItem("veillee-chime") === "on";
  let known = new Set(calls().map((call) => call.dataset.calls));
  let audio;

  const isAwake = () => audio?.state === "running";

  function showState() {
    const asleep = wanted() && !isAwake();
    toggle?.setAttribute("aria-pressed", wanted() && !asleep);
    if (toggle) toggle.textContent = asleep ? live.dataset.wakeChime : label;
  }

  // Browsers let a page sound only after a gesture. iOS takes the sound away again when the screen
  // locks, and an interrupted context may never resume, so a gesture replaces it.
  function wake({ gesture }) {
    if (!wanted() || isAwake()) return Promise.resolve();
    if (!audio || (gesture && audio.state === "interrupted")) {
      audio?.close();
      audio = new AudioContext();
      audio.addEventListener("statechange", showState);
    }
    return audio.resume().catch(() => {}).then(showState);
  }

  // A context may wake minutes later, at the next tap: by then the chime would only puzzle.
  async function chime({ gesture }) {
    const asked = performance.now();
    await wake({ gesture });
    if (isAwake() && performance.now() - asked < LATE_MS) play();
  }

  function play() {
    [660, 880].forEach((pitch, index) => {
      const start = audio.currentTime + index * 0.15;
      const tone = new OscillatorNode(audio, { frequency: pitch });
      const fade = new GainNode(audio);
      fade.gain.setValueAtTime(0.2, start);
      fade.gain.exponentialRampToValueAtTime(0.001, start + 0.6);
      tone.connect(fade).connect(audio.destination);
      tone.start(start);
      tone.stop(start + 0.6);
    });
  }

  function notice() {
    const current = calls();
    document.title = current.length ? `🎲 ${live.dataset.call} · ${title}` : title;
    const fresh = current.find((call) => !known.has(call.dataset.calls));
    known = new Set(current.map((call) => call.dataset.calls));
    if (!fresh) return;
    if (wanted()) chime({ gesture: false });
  }

  toggle?.addEventListener("click", () => {
    const on = toggle.getAttribute("aria-pressed") !== "true";
    localStorage.setItem("veillee-chime", on ? "on" : "off");
    if (on) chime({ gesture: true });
    else showState();
  });
  for (const gesture of ["click", "touchend", "keydown"]) {
    document.addEventListener(gesture, ({ target }) => target !== toggle && wake({ gesture: true }));
  }
  document.addEventListener("visibilitychange", () => document.hidden || wake({ gesture: false }));
  document.addEventListener("veillee:update", notice);
  wake({ gesture: false });
  showState();
  notice();
})();
