// A person's files, as the API takes them.

import { t } from "./dom.js";

const MOST_FILES = 256;
const MOST_MB = 6; // in base 64, they fill the 8 MB that the server reads
const MAP = /\.(dd2vtt|df2vtt|uvtt)$/i;
const MEDIA = /^(image|audio|video)\/|^application\/pdf$/;
const LITTER = /(^|\/)(\.|__MACOSX(\/|$)|(Thumbs\.db|desktop\.ini)$)/i;
const SIGNATURE_BYTES = 16;

/** From a file picker, which gives paths only when it picks a folder. */
export function picked(files) {
  const wanted = files.filter((file) => !LITTER.test(file.webkitRelativePath.replace(/^[^/]*/, "")));
  return read(wanted.map((file) => ({ name: file.webkitRelativePath || file.name, file })));
}

/** Files and folders. The browser forgets them once the event is over. */
export async function dropped({ items }) {
  const given = [...items].filter(({ kind }) => kind === "file").map((item) => [item.webkitGetAsEntry(), item.getAsFile()]);
  const found = [];
  for (const [entry, file] of given) {
    if (entry?.isDirectory) await walk(entry, found);
    else found.push({ name: file.name, file });
  }
  return read(found);
}

async function walk(folder, found) {
  const reader = folder.createReader();
  for (let batch; (batch = await new Promise((...ends) => reader.readEntries(...ends))).length; ) {
    for (const entry of batch.filter(({ name }) => !LITTER.test(name))) {
      if (entry.isDirectory) await walk(entry, found);
      else found.push({ name: entry.fullPath.slice(1), file: await new Promise((...ends) => entry.file(...ends)) });
      withinLimits(found);
    }
  }
}

async function read(found) {
  const lighter = async ({ name, file }) => {
    const kept = await withoutPicture(file);
    return { name, file: kept, size: kept.size };
  };
  const files = withinLimits(await Promise.all(withinLimits(found).map(lighter)));
  return Promise.all(files.map(async ({ name, file, size }) => ({ name, size, base64: await encoded(file) })));
}

export function withinLimits(files) {
  if (files.length <= MOST_FILES && files.reduce((sum, { size = 0 }) => sum + size, 0) <= MOST_MB * 1e6) return files;
  throw new Error(
    t("The table opens at most {files} files, of {mb} MB in all.", { files: MOST_FILES, mb: MOST_MB }),
  );
}

/** Nearly all of a Universal VTT file is its picture, which Estoc does not read. */
async function withoutPicture(file) {
  if (MEDIA.test(file.type)) return file.slice(0, SIGNATURE_BYTES); // enough to be told what it is
  if (!MAP.test(file.name)) return file;
  const text = await file.text();
  const key = /"image"\s*:\s*"/.exec(text);
  const start = key ? key.index + key[0].length : -1;
  const end = key ? text.indexOf('"', start) : -1;
  return end < 0 ? file : new File([text.slice(0, start), text.slice(end)], file.name);
}

function encoded(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split("base64,").at(1) ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
