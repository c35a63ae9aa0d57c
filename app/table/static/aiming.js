// The map as a control: what a cell offers, its preview under the pointer, and a click on it.

import { call } from "./api.js";
import { button, fill, h, percent, t, tn } from "./dom.js";
import { gesture, isOvertaken, spend } from "./echoes.js";

const MARKS = { "reach-mark": "M20 20h0.01", "danger-mark": "M15.5 15.5l9 9m0-9l-9 9" };

export class Aiming {
  constructor(table, element) {
    this.table = table;
    this.board = new Estoc.Board(element, table.fight.view, {
      onCell: (x, y) => this.pick(x, y),
      onHover: (x, y) => {
        this.isUnaimed = false;
        this.hover(x === null ? undefined : this.offers.get(`${x},${y}`));
      },
    });
    this.board.svg.prepend(...Object.entries(MARKS).map(pattern));
    this.clear();
  }

  /** "Pick on the map" is left armed: only its user ends it. */
  clear() {
    this.offers = new Map();
    this.marks = {};
    this.touched = this.hovered = this.described = undefined;
    this.board.highlight({});
    this.say("");
  }

  show(state) {
    const { decision, waiting_for, view } = this.table.fight;
    const { isSameAsked, overtaken, interrupted } = this.table;
    const previous = isSameAsked && { hovered: this.hovered, touched: this.touched };
    this.state = state;
    this.isUnaimed &&= isSameAsked;
    this.areas = new Map();
    this.isWary = isSameAsked ? this.isWary : interrupted || (overtaken && Boolean(this.hovered));
    if (!decision) this.placing = undefined;
    this.clear();
    const answers = waiting_for === "person" && ["reaction", "roll"].includes(decision.kind);
    this.board.show(state, answers ? underWay(view.steps) : null);
    if (this.placing) return this.board.highlight({ target: this.footprint(this.placing.creature.name) });
    if (waiting_for !== "person") return;
    const aimed = decision.options.filter((option) => option.group === "choice" && decision.kind !== "detail");
    const offers = [
      ...decision.shortcuts,
      ...aimed.map(offerOf),
    ];
    const marks = { reach: [], danger: [], target: [] };
    for (const offer of offers) {
      const cells = offer.cell ? [offer.cell] : this.footprint(offer.target);
      for (const cell of cells) if (!this.offers.has(String(cell)) || !offer.cell) this.offers.set(String(cell), offer);
      marks[offer.cell ? (offer.provoked ? "danger" : "reach") : "target"].push(...cells);
    }
    this.board.highlight((this.marks = marks));
    this.say("");
    if (!previous) return;
    const twin = (old) => old && offers.find((offer) => isSame(offer, old));
    this.touched = twin(previous.touched);
    this.hover(twin(previous.hovered));
  }

  footprint(name) {
    const creature = this.table.creature(name);
    return creature ? square(creature.at, creature.size) : [];
  }

  /** From the menu: an option's area, or the enemies that it can strike. */
  preview(option) {
    this.hover(option && offerOf(option));
  }

  hover(offer) {
    if (this.placing || this.table.busy) return;
    if (!isSame(offer, this.hovered)) this.drawing = this.draw(offer);
    return this.drawing;
  }

  async draw(offer) {
    this.hovered = offer;
    this.described = undefined;
    if (!offer) {
      this.board.highlight(this.marks);
      return this.say("");
    }
    const { decision } = this.table.fight;
    const actor = this.table.creature(decision.actor);
    const path = offer.path.length ? [...offer.path, ...square(offer.cell, actor?.size ?? 1)] : [];
    const area = offer.cell ? [] : this.footprint(offer.target);
    this.board.highlight({ ...this.marks, path, area });
    this.say(this.describe(offer));
    const { cells, friends, others } = await this.areaOf(offer);
    if (offer !== this.hovered) return;
    this.described = cells.length ? catching(friends, others) : this.describe(offer);
    this.say(this.described);
    const target = [...friends, ...others].flatMap(({ at, size }) => square(at, size));
    if (cells.length) this.board.highlight({ ...this.marks, area: cells, target });
  }

  /** The cells that an offer covers, and whom it catches on its user's side and on the others. */
  async areaOf({ option, asksArea, item }) {
    const { path, fight } = this.table;
    const none = { cells: [], caught: [] };
    if (asksArea && item && !this.areas.has(option)) {
      const request = call("GET", `${path}/area`, { query: { revision: fight.revision, option } });
      this.areas.set(
        option,
        request.catch(() => none),
      );
    }
    const { cells, caught } = (asksArea && (await this.areas.get(option))) || none;
    const creatures = fight.creatures.filter(({ name }) => caught.includes(name));
    const friends = creatures.filter(({ side }) => side === fight.decision.side);
    return { cells, friends, others: creatures.filter((each) => !friends.includes(each)) };
  }

  describe(offer) {
    const { text, target, path, asksArea } = offer;
    const steps = path.length;
    const parts = [steps ? tn("{n} cell", "{n} cells", steps) : text];
    if (target && !asksArea) parts[0] += ` → ${this.table.creature(target).label}`;
    return [...parts, ...outlook(offer)].join(" · ").replaceAll("->", "→");
  }

  async pick(x, y) {
    if (this.placing) return this.drop([x, y]);
    if (this.table.busy) return spend();
    const offer = this.offers.get(`${x},${y}`);
    if (this.isUnaimed && gesture() === "key") {
      return this.say(t("Aim first, with the arrow keys."));
    }
    if (!offer) return (this.touched = undefined);
    // A finger cannot hover, and after another screen's move a click may be for what was there.
    const asksTwice = gesture() === "finger" || this.isWary;
    if (asksTwice && !isSame(offer, this.touched)) return this.ask(offer);
    await this.confirm(offer, ({ friends }, wasSeen) => friends.length && !wasSeen);
  }

  /** From the menu. An area that needs no aim is shown first, as one on the map is. */
  async take(option) {
    const offer = offerOf(option);
    const isTapped = gesture() === "finger" && !isSame(offer, this.touched);
    this.stopPlacing();
    await this.confirm(offer, ({ cells, friends }, wasSeen) => (isTapped && cells.length) || (friends.length && !wasSeen));
  }

  async confirm(offer, needsLook) {
    const { table } = this;
    const wasSeen = isSame(offer, this.hovered) && this.described !== undefined;
    if (table.busy || isOvertaken()) return;
    spend();
    this.hover(offer);
    const area = await table.holding(() => this.areaOf(offer));
    if (!area) return;
    if (needsLook(area, wasSeen)) await this.ask(offer);
    else await table.choose(offer.option, offer.then);
  }

  /** Shows what an offer does, and takes it if it is picked again. */
  async ask(offer) {
    this.touched = offer;
    await this.hover(offer);
    if (!this.described || !isSame(offer, this.hovered)) return;
    this.say([this.described, h("span", {}, t("Again to confirm"))]);
  }

  /** `onPlaced` resolves to whether it was done. If not, the next click must still not be a move. */
  place(creature, onPlaced) {
    this.placing = { creature, onPlaced };
    this.show(this.state);
    this.board.focus(...creature.at);
  }

  async drop(at) {
    const { placing } = this;
    spend();
    if (placing.isSent) return;
    placing.isSent = true;
    if ((await placing.onPlaced(at)) && placing === this.placing) this.stopPlacing();
    placing.isSent = false;
  }

  stopPlacing() {
    if (!this.placing) return false;
    this.placing = undefined;
    if (this.table.busy) this.say("");
    else this.show(this.state);
    return true;
  }

  /** An area starts on a safe aim. If there is none, Enter does nothing until the cursor has moved. */
  focus() {
    const { decision } = this.table.fight;
    const aim = decision?.options[decision.aim]?.cell;
    this.board.focus(...(aim ?? this.table.creature(decision?.actor)?.at ?? []));
    this.hover(this.offers.get(String(this.board.cursor)));
    this.isUnaimed = decision?.kind === "area" && !aim;
  }

  say(text) {
    const { reach, danger } = this.marks;
    const key = [
      reach?.length > 0 && h("span.key-reach", {}, t("within reach")),
      danger?.length > 0 && h("span.key-danger", {}, t("provokes an attack")),
    ];
    const placing = this.placing && [
      `${t("Click where this creature is:")} ${this.placing.creature.label}`,
      button(t("Cancel"), () => this.stopPlacing(), { classes: "quiet" }),
    ];
    fill(this.table.caption, placing || text || key);
  }
}

/** An option's chance, damage and risk, in words. */
export function outlook({ chance, damage, provoked }) {
  return [
    chance !== null && percent(chance),
    damage >= 0.5 && `≈${Math.round(damage)} ${t("dmg")}`,
    provoked > 0 && tn("provokes {n} attack", "provokes {n} attacks", provoked),
  ].filter(Boolean);
}

/** Friends come first, since a long line is cut. */
function catching(friends, others) {
  const names = (creatures) => creatures.map(({ label }) => label).join(", ");
  if (!friends.length && !others.length) return t("Catches nobody");
  return [
    friends.length > 0 && h("strong.friends", {}, `${t("Catches its own side:")} ${names(friends)}`),
    others.length > 0 && `${friends.length ? " · " : ""}${t("Catches:")} ${names(others)}`,
  ];
}

function offerOf(option) {
  return { ...option, option: option.index, then: [], asksArea: true };
}

function isSame(one, other) {
  const key = (offer) => offer && `${offer.option} ${offer.text} ${offer.target} ${offer.cell}`;
  return key(one) === key(other);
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
