// Tells a player who is not watching that a roll awaits them: in the tab's title, and by a chime.
"use strict";

(() => {
  const title = document.title;
  const toggle = document.getElementById("sound");
  const calls = () => [...document.querySelectorAll("[data-calls]")];
  const wanted = () => localStorage.getItem("veillee-chime") === "on";
  let known = new Set(calls().map((call) => call.dataset.calls));
  let audio;

  function chime() {
    audio ??= new AudioContext();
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
    const words = document.getElementById("live").dataset.call;
    document.title = current.length ? `🎲 ${words} · ${title}` : title;
    const fresh = current.find((call) => !known.has(call.dataset.calls));
    known = new Set(current.map((call) => call.dataset.calls));
    if (!fresh) return;
    if (wanted()) chime();
    if (!document.activeElement.matches("input, textarea, select")) {
      fresh.scrollIntoView({ block: "nearest" });
    }
  }

  toggle?.setAttribute("aria-pressed", wanted());
  toggle?.addEventListener("click", () => {
    localStorage.setItem("veillee-chime", wanted() ? "off" : "on");
    toggle.setAttribute("aria-pressed", wanted());
    if (wanted()) chime();
  });
  document.addEventListener("veillee:update", notice);
  notice();
})();
