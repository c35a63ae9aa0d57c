// The panel of the pending decision: who is asked what, and the ways to answer.

import { advicePanel } from "./advice.js";
import { Dice } from "./dice.js";
import { button, fill, h, t } from "./dom.js";
import { Options } from "./options.js";

const STAGES = ["target", "destination", "area", "detail"];

export class Menu {
  constructor(table) {
    this.table = table;
    this.options = new Options(table);
    this.dice = new Dice(table);
    this.node = h("section.menu.panel", {
      "aria-label": t("Decision"),
      onkeydown: (event) => this.onArrow(event),
    });
  }

  show() {
    const { fight, aiming } = this.table;
    const focused = document.activeElement;
    const [place, scroll] = [this.stops().indexOf(focused), this.node.querySelector(".menu-body")?.scrollTop];
    this.node.dataset.kind = fight.waiting_for === "person" ? fight.decision.kind : (fight.waiting_for ?? "over");
    if (fight.waiting_for === "person") fill(this.node, this.decision(fight.decision));
    else fill(this.node, fight.decision ? this.waiting(fight.decision) : this.ending(fight));
    if (this.table.isSameAsked) this.node.querySelector(".menu-body").scrollTop = scroll;
    if (document.querySelector("dialog[open]") || aiming.placing) return;
    if (fight.waiting_for === "agent" && document.activeElement !== document.body) return;
    if (this.table.isSameAsked && focused.closest(".board")) return;
    const twin = this.table.isSameAsked && this.stops()[place];
    if (twin?.textContent === focused.textContent) twin.focus({ preventScroll: true });
    else this.focus();
  }

  /** After another screen's answer, keys that are still being typed must fall on nothing. */
  focus() {
    const { fight, aiming, interrupted } = this.table;
    const needsCell = fight.waiting_for === "person" && ["destination", "area"].includes(fight.decision.kind);
    if (needsCell && !interrupted) return aiming.focus();
    // On a touch screen, the field would raise a keyboard over the faces.
    const face = !interrupted && !matchMedia("(pointer: coarse)").matches && this.node.querySelector("input[type=number]");
    (face || this.node.querySelector("h2")).focus({ preventScroll: true });
  }

  stops() {
    return [...this.node.querySelectorAll("button, summary")].filter((node) => node.checkVisibility());
  }

  heading(decision, title, prompt) {
    const { sides } = this.table.fight;
    const place = sides.findIndex((side) => side.id === decision.side);
    const name =
      decision.kind === "order" ? sides[place].label : (this.table.creature(decision.actor)?.label ?? decision.actor);
    return h(
      "header",
      {},
      h("p.kicker", {}, title),
      h("h2", { tabIndex: -1 }, h(`span.badge.side-${place}`), name),
      prompt && h("p.prompt", {}, prompt),
    );
  }

  waiting(decision) {
    const { paused } = this.table;
    const label = paused ? t("Resume") : t("Pause");
    return [
      this.heading(decision, paused ? t("Paused") : t("The AI is playing")),
      h("div.menu-body"),
      h(
        "footer",
        {},
        button(label, () => this.table.setPaused(!paused), { key: "P", classes: paused ? "primary" : "" }),
      ),
    ];
  }

  ending({ view, read_only }) {
    const title = view.result ?? t("This fight can only be read");
    return [
      h(
        "header",
        {},
        h("p.kicker", {}, read_only ? t("Archive") : t("The fight is over")),
        h("h2", { tabIndex: -1 }, title),
      ),
      h("div.menu-body"),
      h(
        "footer",
        {},
        button(t("Another fight"), () => (location.hash = "#/"), { classes: "primary" }),
      ),
    ];
  }

  decision(decision) {
    const advice = h("div.advice", { "aria-live": "polite" });
    const body = decision.kind === "roll" ? this.dice.form(decision) : this.options.groups(decision);
    return [
      this.heading(decision, decision.title, decision.prompt),
      h("div.menu-body", {}, advice, body),
      h("footer", {}, this.footer(decision, advice)),
    ];
  }

  footer(decision, advice) {
    const { table } = this;
    if (decision.kind === "roll") {
      return button(t("Roll it for me"), () => table.delegate("choice"), { key: "L" });
    }
    const pass = decision.options.find((option) => option.group === "pass");
    const seat = table.creature(decision.actor)?.seat;
    const always = h("input", { type: "checkbox", onchange: () => table.delegateReactions(decision.actor) });
    const people = table.fight.creatures.filter(
      ({ seat, status }) => seat.player === "person" && status === "standing",
    );
    const isShared = decision.kind === "reaction" && people.length > 1;
    const passes = [
      pass && button(pass.label, () => table.choose(pass.index), { key: "E", classes: "primary", "data-verb": "pass" }),
      isShared && button(t("All pass"), () => table.passAll(), { key: "T" }),
    ];
    return [
      pass && h("div.row.wide", {}, passes),
      STAGES.includes(decision.kind) &&
        table.fight.mid_choice &&
        button(t("Back"), () => table.undo(), { key: "Escape", classes: "wide" }),
      button(t("Advice"), () => advicePanel(table, advice), { key: "A" }),
      button(
        t("Let the AI decide"),
        () => table.delegate(decision.kind === "turn" ? "turn" : "choice"),
        { key: "L" },
      ),
      decision.kind === "reaction" &&
        seat?.player === "person" &&
        h(
          "label.check.wide",
          {},
          always,
          t("Always, for this creature's reactions"),
        ),
    ];
  }

  onArrow(event) {
    const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
    if (!step || event.target.matches("input[type=number]")) return;
    const stops = this.stops();
    const place = stops.indexOf(event.target);
    stops.at(place < 0 ? Math.min(step, 0) : (place + step) % stops.length)?.focus();
    event.preventDefault();
  }
}
