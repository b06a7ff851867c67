// Pictures that are pasted, dropped or chosen go to the server at once, so that a draft holds them.
"use strict";

(() => {
  editor.uploads = Promise.resolve();

  editor.addPicture = (id) => {
    const gallery = document.getElementById("editor-gallery");
    if ([...gallery.querySelectorAll("input")].some((box) => box.value === id)) return;
    const item = gallery.querySelector("template").content.firstElementChild.cloneNode(true);
    item.querySelector("input").value = id;
    item.querySelector("img").src = gallery.dataset.url.replace("/picture-id/", `/${id}/`);
    gallery.append(item);
  };

  async function send(file) {
    const { uploadUrl, uploadLimit, tooHeavy, uploadFailed } = editor.form.dataset;
    if (file.size > uploadLimit) return { error: tooHeavy };
    const body = new FormData();
    body.set("upload", file);
    const response = await editor.post(uploadUrl, body);
    return (await response?.json().catch(() => null)) ?? { error: uploadFailed };
  }

  async function upload(file, place) {
    const status = document.getElementById("editor-sending");
    status.hidden = false;
    const { error, pictures = [] } = await send(file);
    status.hidden = true;
    if (error) editor.warn(`${file.name} — ${error}`);
    place(pictures);
    editor.tell("changed");
  }

  function enqueue(file, place) {
    editor.warn("");
    editor.uploads = editor.uploads.then(() => upload(file, place));
  }

  // A mark holds each picture's place while its writer goes on typing.
  function putInText(files) {
    for (const file of files) {
      const mark = `![[…${crypto.getRandomValues(new Uint16Array(1))}]]`;
      editor.replace(editor.text.selectionEnd, editor.text.selectionEnd, mark);
      enqueue(file, (pictures) => {
        const at = editor.text.value.indexOf(mark);
        const embeds = pictures.map(({ name }) => `![[${name}]]`).join(" ");
        if (at >= 0) editor.text.setRangeText(embeds, at, at + mark.length, "preserve");
      });
    }
  }

  function putInGallery(files) {
    for (const file of files) {
      enqueue(file, (pictures) => pictures.forEach(({ id }) => editor.addPicture(id)));
    }
  }

  document.addEventListener("paste", (event) => {
    const { files, types } = event.clipboardData;
    // A word processor offers a picture of the text that was copied, beside the text itself.
    const isText = types.includes("text/plain") && types.includes("text/html");
    if (event.target !== editor.text || !files.length || isText) return;
    event.preventDefault();
    putInText(files);
  });

  document.addEventListener("dragover", (event) => {
    if (event.dataTransfer.types.includes("Files")) event.preventDefault();
  });

  document.addEventListener("drop", (event) => {
    const { files } = event.dataTransfer;
    if (!files.length) return;
    event.preventDefault();
    const inGallery = event.target.closest("#editor-pictures");
    (inGallery ? putInGallery : putInText)(files);
  });

  document.addEventListener("change", ({ target }) => {
    if (target.type !== "file" || !editor.form.contains(target)) return;
    (target.name === "upload" ? putInGallery : putInText)([...target.files]);
    target.value = "";
  });
})();
