// A form. What is typed outlives a lost connection, a closed form and a reload.

import { h, memory, words } from "./dom.js";

const LONGEST_SIDE = 1600;

/** `send` resolves to whether the form was taken. */
export function form({ id, title, fields, submit }, send) {
  const draft = memory("sessionStorage", id);
  const inputs = fields.map((field) => INPUTS[field.type](field));
  const typed = inputs.filter((input) => input.type !== "file");
  const values = () => Object.fromEntries(typed.map((input) => [input.name, input.value]));
  // A draft of something that has since been changed elsewhere is dropped.
  const [saved, kept] = [JSON.stringify(values()), draft.get()];
  if (kept?.saved === saved) for (const input of typed) input.value = kept.values[input.name];

  const onsubmit = async (event) => {
    event.preventDefault();
    const photos = {};
    for (const { name, files } of inputs)
      if (files?.length) photos[name] = await Promise.all(Array.from(files, encoded));
    if (await send(id, { fields: values(), photos })) draft.set(null);
  };
  return h(
    "form",
    { onsubmit, oninput: () => draft.set({ saved, values: values() }) },
    h("h2", title),
    fields.map((field, place) => labelled(field, inputs[place], `field-${place}`)),
    h(".problem", { role: "alert" }),
    h("button.primary", submit || words.save),
  );
}

function labelled({ label, hint }, input, id) {
  input.id = id;
  if (hint) input.setAttribute("aria-describedby", `${id}-hint`);
  return h(
    ".field",
    h("label", { htmlFor: id }, label),
    hint && h("small", { id: `${id}-hint` }, hint),
    input,
  );
}

const INPUTS = {
  text: ({ name, value, example, limit, long, required }) =>
    h(long ? "textarea" : "input", { name, value, placeholder: example, maxLength: limit, required }),
  choice: ({ name, options }) =>
    h(
      "select",
      { name },
      options.map(({ label, value, chosen }) => h("option", { value, selected: chosen }, label)),
    ),
  file: ({ name, endings }) => h("input", { name, type: "file", accept: endings.join() }),
  photo: ({ name, hint, most, takes_pdf: takesPdf }) =>
    h("input", {
      name,
      type: "file",
      accept: takesPdf ? "image/*,application/pdf" : "image/*",
      multiple: most > 1,
      onchange: ({ target }) => target.setCustomValidity(target.files.length > most ? hint : ""),
    }),
};

// In Base64. The server keeps a small copy, so a phone's full photo would only be slow to send.
async function encoded(photo) {
  const small = await shrunk(photo).catch(() => null);
  const reader = new FileReader();
  reader.readAsDataURL(small ?? photo);
  await new Promise((resolve) => (reader.onloadend = resolve));
  return reader.result?.split(",")[1] ?? "";
}

async function shrunk(photo) {
  const image = await createImageBitmap(photo);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  const canvas = h("canvas", { width, height });
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "#fff" });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.85));
}
