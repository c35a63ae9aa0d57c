// A decision's options, in groups by what pays for them, and why the others are missing.

import { outlook } from "./aiming.js";
import { button, h, t, tn } from "./dom.js";

const MOST_LISTED_CELLS = 8;
const CHEAPEST_FIRST = ["free", "reaction", "move", "bonus_action", "action"];

function groupTitles(own) {
  return {
    choice: "",
    reaction: t("Reaction"),
    legendary: t("Legendary"),
    action: t("Action"),
    bonus_action: t("Bonus action"),
    move: t("Movement"),
    free: t("Free"),
    ...own,
  };
}

export class Options {
  constructor(table) {
    this.table = table;
    this.unfolded = new Set(); // kept from one decision to the next
  }

  groups(decision) {
    const onMap = ["destination", "area"].includes(decision.kind) && decision.options.length > MOST_LISTED_CELLS;
    const listed = decision.options.filter((option) => !(onMap && option.cell));
    const titles = Object.entries(groupTitles(this.table.fight.group_labels));
    const keys = t("Click a marked cell, or use the arrow keys and Enter. On a touch screen, tap twice.");
    return [onMap && h("p.hint", {}, keys), titles.map(([group, title]) => this.group(group, title, listed, decision))];
  }

  group(group, title, listed, { unavailable }) {
    const options = listed.filter((option) => option.group === group);
    const missing = unavailable.filter((each) => each.group === group);
    if (!options.length && !missing.length) return null;
    // Blows come first. What a cheaper resource also pays for is folded away.
    if (group !== "choice") options.sort((one, other) => (other.damage > 0) - (one.damage > 0));
    const dearer = options.filter((option) => isDearer(option, listed));
    const buttons = (some) =>
      h(
        "div.options",
        {},
        some.map((option) => this.option(option)),
      );
    const reasons = missing.map(({ label, reason }) => h("div", {}, h("dt", {}, label), h("dd", {}, reason)));
    const lacking = tn("not available", "not available", missing.length);
    return h(
      "section.group",
      { "data-group": group },
      title && h("h3", {}, title),
      buttons(options.filter((option) => !dearer.includes(option))),
      dearer.length > 0 &&
        this.fold(
          `dearer.${group}`,
          tn("It can also pay for {n} option", "It can also pay for {n} options", dearer.length),
          buttons(dearer),
        ),
      missing.length > 0 && this.fold(`missing.${group}`, `${missing.length} ${lacking}`, h("dl", {}, reasons)),
    );
  }

  fold(name, summary, content) {
    const ontoggle = () => this.unfolded[node.open ? "add" : "delete"](name);
    const node = h(
      `details.fold.${name}`,
      { open: this.unfolded.has(name), ontoggle },
      h("summary", {}, summary),
      content,
    );
    return node;
  }

  option(option) {
    const { aiming } = this.table;
    const figures = [option.price, ...outlook(option)].filter(Boolean);
    const [enter, leave] = [() => aiming.preview(option), () => aiming.preview()];
    const label = [h("span", {}, option.label), figures.length > 0 && h("small", {}, figures.join(" · "))];
    return button(label, () => aiming.take(option), {
      classes: "option",
      "data-verb": option.verb,
      onmouseenter: enter,
      onfocus: enter,
      onmouseleave: leave,
      onblur: leave,
    });
  }
}

function isDearer(option, others) {
  const price = ({ group }) => CHEAPEST_FIRST.indexOf(group);
  return others.some((other) => other.label === option.label && price(other) >= 0 && price(other) < price(option));
}
