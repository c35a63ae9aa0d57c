// A person's files, as the API takes them.

import { t } from "./dom.js";

const MOST_FILES = 20;
const MOST_MB = 6; // in base 64, they fill the 8 MB that the server reads
const MAP = /\.(dd2vtt|df2vtt|uvtt)$/i;

export async function uploads(files) {
  const kept = await Promise.all(files.map(withoutPicture));
  const size = kept.reduce((sum, file) => sum + file.size, 0);
  if (kept.length > MOST_FILES || size > MOST_MB * 1e6) {
    throw new Error(
      t(
        `The table opens at most ${MOST_FILES} files, of ${MOST_MB} MB in all.`,
        `La table ouvre au plus ${MOST_FILES} fichiers, de ${MOST_MB} Mo en tout.`,
      ),
    );
  }
  return Promise.all(kept.map(encoded));
}

/** Nearly all of a Universal VTT file is its picture, which Estoc does not read. */
async function withoutPicture(file) {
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
    reader.onload = () => resolve({ name: file.name, base64: reader.result.split("base64,").at(1) ?? "" });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
