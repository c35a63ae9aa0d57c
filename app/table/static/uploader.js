// Opening one's own files. They are held until they make a fight, so that one can be added.

import { button, fill, h, remember, t } from "./dom.js";
import { setup } from "./setup.js";
import { dropped, picked, withinLimits } from "./uploads.js";

const baseName = (path) => path.split("/").at(-1).normalize().toLowerCase();
const holds = (file, path) => `${path}/`.startsWith(`${file.name}/`); // itself, or as a zip

export class Uploader {
  constructor(root, signal) {
    Object.assign(this, { root, signal, held: [], main: "", refusal: null, work: Promise.resolve() });
    this.node = h("div.upload");
    // Anywhere on the page, or the browser would leave it to show the file.
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    const ondrop = (event) => {
      event.preventDefault();
      this.add(dropped(event.dataTransfer));
    };
    addEventListener("drop", ondrop, { signal, capture: true });
    this.show();
    const { held, main } = history.state ?? {};
    if (held) this.next(() => this.open(held, main));
  }

  /** One step at a time, or a slow answer would replace a later one. */
  next(step) {
    this.work = this.work.then(step).catch((error) => this.show(error));
  }

  add(reading) {
    this.next(async () => {
      const files = await reading;
      if (!files.length) return;
      const earlier = this.kept(files);
      const chosen = this.main;
      await this.open([...earlier, ...files]);
      // Of two files of one name where only one can serve, the new one takes the held one's place.
      const { scenarios = [], missing } = this.refusal ?? {};
      const paths = scenarios.length > 1 ? scenarios : [missing];
      const isReplaced = (old) => files.some(({ name }) => name === old.name) && paths.some((path) => holds(old, path));
      if (earlier.some(isReplaced)) await this.open([...earlier.filter((old) => !isReplaced(old)), ...files]);
      // Of several scenarios, the one that has just come is meant, or else the one already picked.
      const choices = this.refusal?.scenarios ?? [];
      const fresh = choices.filter((path) => files.some((file) => holds(file, path)));
      const meant = fresh.length === 1 ? fresh[0] : choices.find((path) => path === chosen);
      if (choices.length > 1 && meant) await this.open(this.held, meant);
    });
  }

  /** The held files that `files` join. One given alone, as asked, gets the path that it lacked. */
  kept(files) {
    const { missing, message = "" } = this.refusal ?? {};
    const asked = files.filter(({ name }) => missing && baseName(missing) === name.normalize().toLowerCase());
    const isReplaced = (old, file) =>
      old.name === file.name && (old.base64 === file.base64 || (!asked.includes(file) && message.includes(old.name)));
    const others = this.held.filter((old) => !files.some((file) => isReplaced(old, file)));
    if (asked.length === 1) asked[0].name = missing;
    return others;
  }

  async open(files, main = "") {
    if (this.signal.aborted) return;
    Object.assign(this, { held: withinLimits(files), main });
    if (location.hash !== "#/upload") history.pushState(null, "", "#/upload");
    remember({ held: files, main });
    try {
      if (files.length) {
        const sent = files.map(({ name, base64 }) => ({ name, base64 }));
        await setup(this.root, { files: sent, main }, this.signal, this.node);
      }
      this.refusal = null;
    } catch (error) {
      this.refusal = { scenarios: [], ...error, message: error.message };
    }
    // The fight on show is no longer the one that these files make.
    if (this.refusal || !files.length) this.root.querySelector(".setup-form .primary")?.setAttribute("disabled", "");
    this.show();
  }

  show(fault = this.refusal) {
    const { held, refusal } = this;
    const choices = refusal?.scenarios.length > 1 ? refusal.scenarios : [];
    const choice = (path) => button(path, () => this.next(() => this.open(this.held, path)));
    const [title, hint] = held.length
      ? [t("Add a file"), refusal?.missing?.replace(/^.*\.zip\//i, "")]
      : [
          t("Open your own scenario"),
          t("With the files that it names. Or a zip, sheets, a map."),
        ];
    fill(
      this.node,
      h("label.drop", {}, this.picker({ multiple: true }), h("strong", {}, title), h("span", {}, hint)),
      button(t("Or a whole folder"), () => this.picker({ webkitdirectory: true }).click(), {
        classes: "quiet",
      }),
      fault && h("p.fault", { role: "alert" }, fault.message),
      choices.length > 0 && h("div.row", {}, choices.map(choice)),
      held.length > 0 && h("ul.held-files", {}, held.map((file) => this.row(file))),
    );
  }

  picker(properties) {
    const onchange = () => {
      this.add(picked([...input.files]));
      input.value = "";
    };
    const input = h("input", { type: "file", onchange, ...properties });
    return input;
  }

  row(file) {
    const others = () => this.held.filter((other) => other !== file);
    const remove = () => this.next(() => this.open(others(), holds(file, this.main) ? "" : this.main));
    const label = `${t("Remove")} ${file.name}`;
    return h("li", {}, h("span", {}, file.name), button("×", remove, { classes: "quiet", "aria-label": label }));
  }
}
