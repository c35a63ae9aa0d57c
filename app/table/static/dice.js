// Entering real dice. Nothing that was typed is lost, and none of it goes to another roll.

import { button, h, t, toast } from "./dom.js";
import { isOvertaken } from "./echoes.js";

const MOST_FACES_LISTED = 20;

export class Dice {
  constructor(table) {
    this.table = table;
    this.entered = []; // the dice of one roll are all asked for in the same words
    this.ahead = []; // typed before the server had answered
  }

  form({ actor, prompt, options }) {
    const { fight, overtaken } = this.table;
    const roll = `${fight.view.steps.length} ${actor} ${prompt}`;
    if (roll !== this.roll || fight.answered !== this.expected) this.entered = [];
    const typed = overtaken ? "" : (this.field?.value ?? "");
    Object.assign(this, { roll, expected: fight.answered });
    this.field = h("input", {
      type: "number",
      min: 1,
      max: options.length,
      required: true,
      value: typed,
      "aria-label": t("Face rolled"),
    });
    const onsubmit = (event) => {
      event.preventDefault();
      if (isOvertaken()) return;
      const face = this.field.valueAsNumber;
      this.field.value = "";
      if (this.table.busy) this.ahead.push(face);
      else this.enter(face);
    };
    const faces = options.length <= MOST_FACES_LISTED ? options : [];
    return [
      h("form.row", { onsubmit }, this.field, h("button.primary", { type: "submit" }, t("Enter"))),
      h(
        "div.faces",
        {},
        faces.map(({ index }) => button(String(index + 1), () => this.enter(index + 1))),
      ),
      this.entered.length > 0 && h("p.hint", {}, `${t("Just entered:")} ${this.entered.join(", ")}`),
    ];
  }

  async enter(face) {
    const { table } = this;
    if (table.busy || isOvertaken()) return;
    this.entered.push(face);
    this.expected = table.fight.answered + 1;
    if (!(await table.choose(face - 1)) && this.field && !table.overtaken) this.field.value ||= face;
  }

  /** Once a prompt is up: what was typed ahead goes on only with the roll that it was typed for. */
  catchUp() {
    const { fight, overtaken } = this.table;
    const isAsked = fight.waiting_for === "person" && fight.decision.kind === "roll";
    if (!isAsked) this.field = null;
    if (!this.ahead.length) return;
    if (isAsked && this.entered.length && !overtaken) return this.enter(this.ahead.shift());
    const faces = this.ahead.splice(0).join(", ");
    toast(t("Not entered, as that roll was over: {faces}", { faces }));
  }
}
