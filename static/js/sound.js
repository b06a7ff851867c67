// Every sound of the table, synthesised, and the one switch that turns them on.
"use strict";

const sound = (() => {
  const KEY = "veillee-chime";
  const LATE_MS = 2000;
  // When each bounce of the dice is heard, in seconds.
  const BOUNCES = [0, 0.07, 0.16, 0.22, 0.31, 0.36];
  const LANDED = 0.4;
  const toggle = document.getElementById("sound");
  const wanted = () => localStorage.getItem(KEY) === "on";
  const isAwake = () => audio?.state === "running";
  let audio;

  function fade(source, { at, lasts, volume }) {
    const start = audio.currentTime + at;
    const level = new GainNode(audio, { gain: 0 });
    level.gain.setValueAtTime(volume, start);
    level.gain.exponentialRampToValueAtTime(0.001, start + lasts);
    source.connect(level).connect(audio.destination);
    source.start(start);
    source.stop(start + lasts);
  }

  function note(frequency, { type = "sine", slidesTo, at, lasts = 0.6, volume = 0.2 }) {
    const tone = new OscillatorNode(audio, { type, frequency });
    if (slidesTo) {
      tone.frequency.setValueAtTime(frequency, audio.currentTime + at);
      tone.frequency.exponentialRampToValueAtTime(slidesTo, audio.currentTime + at + lasts);
    }
    fade(tone, { at, lasts, volume });
  }

  // A die on wood: a dull knock under a bright click, each bounce fainter than the last.
  function rattle() {
    BOUNCES.forEach((at, index) => {
      const volume = 0.25 - index * 0.03;
      const pitch = index % 2 ? 2300 : 1750;
      note(pitch, { type: "triangle", slidesTo: pitch / 2, at, lasts: 0.025, volume });
      note(pitch / 6, { at, lasts: 0.05, volume });
    });
  }

  const SOUNDS = {
    call: () => [660, 880].forEach((pitch, index) => note(pitch, { at: index * 0.15 })),
    dice: rattle,
    critical() {
      rattle();
      [523, 659, 784, 1047].forEach((pitch, index) =>
        note(pitch, { type: "triangle", at: LANDED + index * 0.08, lasts: 0.9, volume: 0.16 }),
      );
    },
    fumble() {
      rattle();
      note(311, { type: "sawtooth", slidesTo: 277, at: LANDED, lasts: 0.3, volume: 0.1 });
      note(233, { type: "sawtooth", slidesTo: 110, at: LANDED + 0.24, lasts: 0.9, volume: 0.12 });
    },
  };

  function showState() {
    if (!toggle) return;
    toggle.setAttribute("aria-pressed", wanted() && isAwake());
    toggle.classList.toggle("asleep", wanted() && !isAwake());
    const { on, off, asleep } = toggle.dataset;
    toggle.title = wanted() ? (isAwake() ? on : asleep) : off;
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

  // A context may wake minutes later, at the next tap: by then the sound would only puzzle.
  async function play(name, { gesture = false } = {}) {
    const asked = performance.now();
    await wake({ gesture });
    if (wanted() && isAwake() && performance.now() - asked < LATE_MS) SOUNDS[name]();
  }

  toggle?.addEventListener("click", () => {
    const on = toggle.getAttribute("aria-pressed") !== "true";
    localStorage.setItem(KEY, on ? "on" : "off");
    showState();
    if (on) play("call", { gesture: true });
  });
  for (const gesture of ["click", "touchend", "keydown"]) {
    document.addEventListener(gesture, ({ target }) => toggle?.contains(target) || wake({ gesture: true }));
  }
  document.addEventListener("visibilitychange", () => document.hidden || wake({ gesture: false }));
  window.addEventListener("storage", showState);
  wake({ gesture: false });
  showState();

  return { play };
})();
