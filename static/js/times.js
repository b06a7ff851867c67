// Rewrites dates and times for the reader's region and clock, which the server can only guess.
"use strict";

(() => {
  const STYLES = {
    time: { timeStyle: "short" },
    day: { dateStyle: "long" },
    weekday: { dateStyle: "full" },
    moment: { dateStyle: "long", timeStyle: "short" },
  };
  // The page's language, as the reader's region writes it: en-GB and en-US disagree on dates.
  const language = document.documentElement.lang;
  const locale = navigator.languages.find((tag) => tag.split("-")[0] === language) ?? language;
  const formats = {};

  function localise() {
    for (const time of document.querySelectorAll("time[data-style]")) {
      const { style } = time.dataset;
      formats[style] ??= new Intl.DateTimeFormat(locale, STYLES[style]);
      const words = formats[style].format(new Date(time.dateTime));
      if (time.textContent !== words) time.textContent = words;
    }
  }

  for (const name of ["veillee:update", "htmx:afterSwap"]) document.addEventListener(name, localise);
  localise();
})();
