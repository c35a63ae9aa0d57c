// The map as a control: what a cell offers, its preview under the pointer, and a click on it.

import { call } from "./api.js";
import { fill, h, t } from "./dom.js";

const MARKS = { "reach-mark": "M20 20h0.01", "danger-mark": "M15.5 15.5l9 9m0-9l-9 9" };

export class Aiming {
  constructor(table, element) {
    this.table = table;
    this.board = new Estoc.Board(element, table.fight.view, {
      onCell: (x, y) => this.pick(x, y),
      onHover: (x, y) => this.hover(x === null ? undefined : this.offers.get(`${x},${y}`)),
    });
    this.board.svg.prepend(...Object.entries(MARKS).map(pattern));
    element.addEventListener("pointerdown", (event) => (this.byTouch = event.pointerType === "touch"));
    this.clear();
  }

  clear() {
    this.offers = new Map();
    this.marks = {};
    this.placing = this.touched = this.hovered = undefined;
    this.board.highlight({});
    this.say("");
  }

  show(state) {
    const { decision, waiting_for, view } = this.table.fight;
    this.state = state;
    this.areas = new Map();
    this.clear();
    const answers = waiting_for === "person" && ["reaction", "roll"].includes(decision.kind);
    this.board.show(state, answers ? underWay(view.steps) : null);
    if (waiting_for !== "person") return;
    const aimed = decision.options.filter((option) => option.group === "choice" && decision.kind !== "detail");
    const offers = [
      ...decision.shortcuts,
      ...aimed.map((option) => ({ ...option, option: option.index, then: [], asksArea: true })),
    ];
    const marks = { reach: [], danger: [], target: [] };
    for (const offer of offers) {
      const cells = offer.cell ? [offer.cell] : this.footprint(offer.target);
      for (const cell of cells) if (!this.offers.has(String(cell)) || !offer.cell) this.offers.set(String(cell), offer);
      marks[offer.cell ? (offer.provoked ? "danger" : "reach") : "target"].push(...cells);
    }
    this.board.highlight((this.marks = marks));
    this.say("");
  }

  footprint(name) {
    const creature = this.table.creature(name);
    return creature ? square(creature.at, creature.size) : [];
  }

  /** From the menu: an option's area, or the enemies that it can strike. */
  preview(option) {
    this.hover(option && { ...option, option: option.index, asksArea: true });
  }

  async hover(offer) {
    if (offer === this.hovered || this.placing || this.table.busy) return;
    this.hovered = offer;
    if (!offer) {
      this.board.highlight(this.marks);
      return this.say("");
    }
    const { decision } = this.table.fight;
    const size = this.table.creature(decision.actor)?.size ?? 1;
    const path = offer.path.length ? [...offer.path, ...square(offer.cell, size)] : [];
    const area = offer.cell ? [] : this.footprint(offer.target);
    this.board.highlight({ ...this.marks, path, area });
    this.say(this.describe(offer));
    if (!offer.asksArea || !offer.item) return;
    const { cells, caught } = await this.areaOf(offer.option);
    if (offer !== this.hovered || !cells.length) return;
    this.board.highlight({ ...this.marks, area: cells, target: caught.flatMap((name) => this.footprint(name)) });
    const names = caught.map((name) => this.table.creature(name).label).join(", ");
    this.say(names ? `${t("Catches:", "Touche :")} ${names}` : t("Catches nobody", "Ne touche personne"));
  }

  areaOf(option) {
    const { path, fight } = this.table;
    if (!this.areas.has(option)) {
      const request = call("GET", `${path}/area`, { query: { revision: fight.revision, option } });
      this.areas.set(
        option,
        request.catch(() => ({ cells: [], caught: [] })),
      );
    }
    return this.areas.get(option);
  }

  describe({ text, target, path, provoked, asksArea }) {
    const steps = path.length;
    const parts = [steps ? `${steps} ${steps > 1 ? t("cells", "cases") : t("cell", "case")}` : text];
    if (target && !asksArea) parts[0] += ` → ${this.table.creature(target).label}`;
    if (provoked) parts.push(provokes(provoked));
    return parts.join(" · ").replaceAll("->", "→");
  }

  pick(x, y) {
    if (this.placing) return this.placing([x, y]);
    const offer = this.offers.get(`${x},${y}`);
    if (!offer) return;
    // A finger cannot hover, so its first tap is the preview.
    if (this.byTouch && offer.cell && offer !== this.touched) return this.hover((this.touched = offer));
    this.table.choose(offer.option, offer.then);
  }

  place(creature, onPlaced) {
    this.clear();
    this.placing = onPlaced;
    this.board.highlight({ target: this.footprint(creature.name) });
    this.say(`${t("Click where this creature is:", "Cliquez où se trouve :")} ${creature.label}`);
    this.board.focus(...creature.at);
  }

  stopPlacing() {
    if (!this.placing) return false;
    this.show(this.state);
    return true;
  }

  focus() {
    const actor = this.table.creature(this.table.fight.decision?.actor);
    this.board.focus(...(actor?.at ?? []));
  }

  say(text) {
    const { reach, danger } = this.marks;
    const key = [
      reach?.length > 0 && h("span.key-reach", {}, t("within reach", "à portée")),
      danger?.length > 0 && h("span.key-danger", {}, t("provokes an attack", "provoque une attaque")),
    ];
    fill(this.table.caption, text || key);
  }
}

export function provokes(count) {
  const attacks = count > 1 ? t("attacks", "attaques") : t("attack", "attaque");
  return `${t("provokes", "provoque")} ${count} ${attacks}`;
}

/** The declaration that a reaction or a die belongs to, if this turn has had one. */
function underWay(steps) {
  const last = steps.findLast(({ kind }) => ["declare", "react", "turn", "round"].includes(kind));
  return last?.kind === "declare" || last?.kind === "react" ? last : null;
}

function pattern([id, d]) {
  const tile = Estoc.shape("pattern", { id, width: 40, height: 40, patternUnits: "userSpaceOnUse" });
  tile.append(Estoc.shape("path", { d }));
  return tile;
}

function square([x, y], size) {
  return Array.from({ length: size * size }, (_, n) => [x + (n % size), y + Math.floor(n / size)]);
}
