// Opening one's own files. They are held until they make a fight, so that one can be added.

import { button, fill, h, t } from "./dom.js";
import { setup } from "./setup.js";
import { dropped, picked, withinLimits } from "./uploads.js";

const baseName = (path) => path.split("/").at(-1).normalize().toLowerCase();

export class Uploader {
  constructor(root, signal) {
    Object.assign(this, { root, signal, held: [], refusal: null, work: Promise.resolve() });
    this.node = h("div.upload");
    // Anywhere on the page, or the browser would leave it to show the file.
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    const ondrop = (event) => {
      event.preventDefault();
      this.add(dropped(event.dataTransfer));
    };
    addEventListener("drop", ondrop, { signal, capture: true });
    this.show();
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
      await this.open([...earlier, ...files]);
      // Where only one can serve, such as two scenarios, the new file takes the held one's place.
      const { scenarios = [], missing } = this.refusal ?? {};
      const paths = scenarios.length > 1 ? scenarios : [missing];
      const isRival = (file) => paths.some((path) => `${path}/`.startsWith(`${file.name}/`));
      if (files.some(isRival) && earlier.some(isRival)) await this.open([...earlier.filter((file) => !isRival(file)), ...files]);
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
    this.held = withinLimits(files);
    try {
      if (files.length) {
        const sent = files.map(({ name, base64 }) => ({ name, base64 }));
        await setup(this.root, { files: sent, main }, this.signal, this.node);
        if (!this.signal.aborted && location.hash !== "#/upload") history.pushState(null, "", "#/upload");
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
      ? [t("Add a file", "Ajouter un fichier"), refusal?.missing?.replace(/^.*\.zip\//i, "")]
      : [
          t("Open your own scenario", "Ouvrir votre scénario"),
          t("With the files that it names. Or a zip, sheets, a map.", "Avec les fichiers qu'il cite. Ou un zip, des fiches, une carte."),
        ];
    fill(
      this.node,
      h("label.drop", {}, this.picker({ multiple: true }), h("strong", {}, title), h("span", {}, hint)),
      button(t("Or a whole folder", "Ou un dossier entier"), () => this.picker({ webkitdirectory: true }).click(), {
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
    const remove = () => this.next(() => this.open(this.held.filter((other) => other !== file)));
    const label = `${t("Remove", "Retirer")} ${file.name}`;
    return h("li", {}, h("span", {}, file.name), button("×", remove, { classes: "quiet", "aria-label": label }));
  }
}
