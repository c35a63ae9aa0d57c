// The log, as nested lists: a reaction sits inside the item that set it off.
"use strict";
(() => {
  const { element, badge } = Estoc;
  // These hold nothing. They join the line before them, so that it holds the reaction after them.
  const ASIDES = ["effect", "effect_end", "note", "roll", "pay", "area"];
  const LONG = 1500; // lines, beyond which only the turns in sight are laid out
  const DEEPEST_INDENT = 6; // so that a long chain of reactions stays in the column
  const signed = (amount) => `${amount < 0 ? "−" : "+"}${Math.abs(amount)}`;
  // No line ends inside a cell's coordinates, or before a French colon.
  const unbroken = (text) => text.replace(/(\[\d+,) | (?=:)/g, "$1\u00A0");

  function roll({ dice, sides, kept, advantage, terms }, verdict, words) {
    const node = element("span", "roll");
    node.append(element("span", "formula", `${dice.length}d${sides}`));
    for (const face of dice) node.append(" ", element("span", "die", face));
    for (const [name, level] of advantage) {
      const text = `${level < 0 ? words.disadvantage : words.advantage} ${signed(level)} ${name}`;
      node.append(" ", element("span", "rule", text));
    }
    if (kept !== dice.reduce((sum, face) => sum + face, 0)) node.append(` ${words.keeps} `, element("b", "", kept));
    for (const [name, amount] of terms) {
      const term = element("span", amount ? "term" : "rule", name);
      if (amount) term.prepend(element("b", "", signed(amount)), " ");
      node.append(" ", term);
    }
    const [, total = "", rest] = /^( = -?\d+)?(.*)$/s.exec(verdict);
    node.append(element("b", "total", total), unbroken(rest));
    return node;
  }

  Estoc.Log = class {
    constructor(parent, view, { onStep } = {}) {
      Object.assign(this, { parent, lines: [], keys: [], marked: null });
      this.root = element("ol");
      parent.classList.add("log");
      parent.replaceChildren(this.root);
      if (onStep) {
        this.root.classList.add("pickable");
        this.root.addEventListener("click", (event) => {
          const line = event.target.closest(".line");
          if (line?.dataset.step) onStep(Number(line.dataset.step));
        });
      }
      this.update(view);
    }

    // Lines that are already there stay, unless an undo or another language has changed them.
    update(view) {
      const keys = view.steps.map((step) => JSON.stringify([step.level, step.parts]));
      if (!this.keys.length || this.keys.some((key, position) => key !== keys[position])) {
        this.lines = [];
        this.open = [{ level: -1, list: this.root }];
        this.root.replaceChildren();
        if (view.steps.length && view.steps[0].kind !== "round") {
          this.nest({ kind: "round", level: 0 }, element("div", "line", view.words.before));
        }
      }
      this.keys = keys;
      this.root.classList.toggle("long", keys.length > LONG);
      for (const step of view.steps.slice(this.lines.length)) {
        const [line, text] = [element("div", "line"), element("span")];
        const [lead, working, verdict] = step.parts;
        text.append(unbroken(lead));
        if (working) text.append(roll(working, verdict, view.words));
        if (step.actor !== null && (step.kind === "turn" || step.kind === "react")) {
          line.append(badge(view.creatures[step.actor]));
        }
        line.append(text);
        line.dataset.step = this.lines.push(line);
        this.nest(step, line);
      }
    }

    nest(step, line) {
      const aside = ASIDES.includes(step.kind);
      while (this.open.at(-1).level >= step.level + (aside ? 1 : 0)) this.open.pop();
      const [outer, item] = [this.open.at(-1), element("li", `kind-${step.kind.replace(/\W/g, "")}`)];
      outer.list ??= outer.item.appendChild(element("ol"));
      item.append(line);
      outer.list.append(item);
      if (step.depth && step.kind === "declare") item.classList.add("out-of-turn");
      if (step.depth > DEEPEST_INDENT) item.classList.add("deep");
      if (!aside) this.open.push({ level: step.level, item });
    }

    // Marks the last of `count` steps, and scrolls to it without moving the page.
    mark(count) {
      this.marked?.removeAttribute("aria-current");
      this.marked = this.lines[count - 1];
      if (!this.marked) {
        this.parent.scrollTop = 0;
        return;
      }
      this.marked.setAttribute("aria-current", "step");
      const [line, frame] = [this.marked.getBoundingClientRect(), this.parent.getBoundingClientRect()];
      const [low, high] = [frame.top + 0.12 * frame.height, frame.bottom - 0.25 * frame.height];
      this.parent.scrollTop += line.top < low ? line.top - low : Math.max(0, line.bottom - high);
    }
  };
})();
