// The state of a fight at each step, from the changes stored in a view. Text only ever becomes
// text nodes, so a creature's name cannot be markup.
"use strict";
var Estoc = globalThis.Estoc ?? {};

Estoc.element = function (tag, className = "", text = "") {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.textContent = text;
  return node;
};

Estoc.shape = function (tag, attributes = {}, text = "") {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.textContent = text;
  return node;
};

Estoc.badge = function (creature) {
  const badge = Estoc.element("span", `badge side-${creature.side}`, creature.initials);
  badge.classList.toggle("crowded", creature.initials.length > 2);
  badge.setAttribute("aria-hidden", "true");
  return badge;
};

Estoc.isPresent = (look) => look.status === "standing" || look.status === "down";

// In words; empty on the ground. A cell is 5 ft wherever a creature can leave it.
Estoc.altitudeOf = ({ altitude = 0 }, words) =>
  altitude < 0 ? words.underground : altitude > 0 ? words.aloft.replace("#", 5 * altitude) : "";

Estoc.Film = class {
  constructor(view) {
    let state = Estoc.Film.changed({ creatures: [] }, view.start);
    this.states = [state];
    for (const step of view.steps) {
      state = step.changes.reduce(Estoc.Film.changed, state);
      this.states.push(state);
    }
    this.length = view.steps.length;
    this.now = this.states[this.length] = Estoc.Film.changed(state, view.now);
  }

  // After `count` steps.
  stateAt(count) {
    return this.states[count];
  }

  // What has not changed is shared, so `===` tells whether a creature needs drawing again.
  static changed(state, changes) {
    const creatures = changes.creatures.length ? [...state.creatures] : state.creatures;
    for (const [index, look] of changes.creatures) creatures[index] = { ...creatures[index], ...look };
    return { ...state, ...changes, creatures };
  }
};
