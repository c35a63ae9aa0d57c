// Each creature's hit points, conditions, cards and resources, side by side with the map.
"use strict";
(() => {
  const { element, badge, isPresent, altitudeOf } = Estoc;
  const SUITS = { S: "♠", H: "♥", D: "♦", C: "♣" };
  const MOST_PIPS = 6;

  function card(code, words, place) {
    const [rank, suit] = [code.slice(0, -1), code.slice(-1)];
    // U+FE0E keeps a suit from turning into an emoji.
    const node = element("span", `playing-card suit-${suit}`, `${words[`card_${rank}`] ?? rank}${SUITS[suit]}\uFE0E`);
    if (place) [node.dataset.place, node.title] = [place, words[`card_${place}`]];
    return node;
  }

  function resource({ id, label, left, most }) {
    const node = element("span", left > 0 ? "resource" : "resource spent", `${label} `);
    node.dataset.resource = id;
    const places = Math.max(most ?? 0, left);
    const figure = most === null ? `${left}` : `${left}/${most}`;
    if (most === null || places > MOST_PIPS) {
      node.append(element("b", "", figure));
      return node;
    }
    const pips = element("span", "pips");
    pips.setAttribute("role", "img");
    pips.setAttribute("aria-label", figure);
    for (let place = 0; place < places; place++) pips.append(element("i", place < left ? "full" : ""));
    node.append(pips);
    return node;
  }

  Estoc.Roster = class {
    constructor(parent, view, { onCreature } = {}) {
      Object.assign(this, { parent, view, state: null });
      this.rows = view.creatures.map((creature, index) => {
        const row = element("li");
        row.dataset.creature = index;
        if (onCreature) {
          row.tabIndex = 0;
          row.addEventListener("click", () => onCreature(index));
          row.addEventListener("keydown", (event) => event.key === "Enter" && onCreature(index));
        }
        return row;
      });
      parent.classList.add("roster");
      parent.replaceChildren(...view.sides.flatMap((side, position) => {
        const list = element("ul");
        list.append(...this.rows.filter((_, index) => view.creatures[index].side === position));
        return [element("h2", `side-${position}`, side.label), list];
      }));
    }

    show(state) {
      state.creatures.forEach((look, index) => {
        if (look !== this.state?.creatures[index]) this.draw(index, look);
        this.rows[index].classList.toggle("active", state.active === index);
      });
      if (state.active !== this.state?.active && state.active !== null) this.reveal(this.rows[state.active]);
      this.state = state;
    }

    // Unlike scrollIntoView, it leaves the page where it is.
    reveal(row) {
      const [own, frame] = [row.getBoundingClientRect(), this.parent.getBoundingClientRect()];
      this.parent.scrollTop += Math.min(own.top - frame.top - 34, Math.max(0, own.bottom - frame.bottom + 6));
    }

    draw(index, look) {
      const [{ words }, creature, row] = [this.view, this.view.creatures[index], this.rows[index]];
      const heading = element("div", "heading");
      heading.append(badge(creature), element("bdi", "name", creature.label));
      const hand = element("span", "hand");
      if (isPresent(look)) hand.append(...look.cards.map((code) => card(code, words)));
      if (isPresent(look)) hand.append(...(look.cards_aside ?? []).map(([code, place]) => card(code, words, place)));
      const points = element("span", "hp");
      points.append(element("b", "", look.hp), `/${creature.max_hp}`);
      points.title = words.hp;
      heading.append(hand, points);
      const [gauge, health] = [element("div", "gauge"), element("div")];
      health.style.width = `${100 * Math.max(0, Math.min(1, look.hp / creature.max_hp))}%`;
      gauge.append(health);
      const [tags, resources] = [element("div", "tags"), element("div", "resources")];
      if (look.status !== "standing") tags.append(element("span", "tag status", words[look.status]));
      if (look.allegiance !== creature.side) tags.append(element("span", "tag status", words.turned));
      if (look.altitude && isPresent(look)) tags.append(element("span", "tag status", altitudeOf(look, words)));
      tags.append(...look.conditions.map((name) => element("span", "tag", name)));
      if (isPresent(look)) resources.append(...look.resources.map(resource));
      row.className = `creature side-${creature.side} ${look.status}`;
      row.replaceChildren(heading, gauge, resources, tags);
    }
  };
})();
