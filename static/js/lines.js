// The two ways to hear from the server. Both hand each message to `hear(name, data)`.
"use strict";

const lines = (() => {
  // A stream that has not greeted by then is being held back, as some tunnels do until it closes.
  const GREETING_MS = 3000;
  const MESSAGES = ["update", "heartbeat", "gone", "reload"];

  // Resolves once the stream has ended, with whether it ever greeted. It is an EventSource because
  // some versions of WebKit keep back a fetched chunk until the next one arrives.
  function stream(url, signal, hear) {
    return new Promise((resolve) => {
      const source = new EventSource(url);
      const deadline = setTimeout(close, GREETING_MS);
      let greeted = false;

      function close() {
        clearTimeout(deadline);
        source.close();
        resolve(greeted);
      }

      for (const name of MESSAGES) {
        source.addEventListener(name, ({ data }) => {
          greeted = true;
          clearTimeout(deadline);
          hear(name, JSON.parse(data));
        });
      }
      source.addEventListener("error", close);
      signal.addEventListener("abort", close);
    });
  }

  // Resolves with "heard" after one message, or else with what went wrong.
  async function poll(url, signal, hear) {
    let response, text;
    try {
      response = await fetch(url, { signal });
      text = await response.text();
    } catch {
      return "offline";
    }
    // Only our own refusals are bare; a proxy's have a page, and pass.
    const ours = !response.headers.has("content-type");
    if (ours && response.status === 404) return "gone";
    if (ours && response.status === 429) return "crowded";
    const [, name, data] = text.match(/^event: (\w+)\ndata: ([^\n]*)\n\n$/) ?? [];
    if (signal.aborted || !MESSAGES.includes(name)) return "offline";
    hear(name, JSON.parse(data));
    return "heard";
  }

  return { stream, poll };
})();
