// The game master's corrections: a creature's hit points, position and conditions.

import { button, dialog, field, fill, h, select, t } from "./dom.js";

export function correctionSheet(table, index) {
  const { creatures, decision } = table.fight;
  const known = creatures.filter(({ status }) => status !== "absent");
  const first = creatures[index] ?? table.creature(decision.actor);
  const forms = h("div.corrections");
  const who = select(
    known.map(({ name, label }) => ({ id: name, label })),
    (known.includes(first) ? first : known[0]).name,
    { onchange: () => refresh() },
  );
  const sheet = dialog(t("Correct the fight"), field(t("Creature"), who), forms);

  async function send(correction) {
    if (!(await table.sendNext("corrections", { creature: who.value, ...correction }))) return;
    if (!table.fight.decision) return sheet.close();
    // What was typed in the other forms stays.
    const begun = [...forms.querySelectorAll("form[data-begun]")].filter(({ name }) => name !== correction.kind);
    refresh();
    for (const form of begun) forms.querySelector(`form[name=${form.name}]`).replaceWith(form);
    who.focus();
  }

  function refresh() {
    const creature = table.creature(who.value);
    const pickOnMap = () => {
      sheet.close();
      table.aiming.place(creature, (at) => table.sendNext("corrections", { kind: "position", creature: creature.name, at }));
    };
    sheet.querySelector(".fault")?.remove();
    fill(
      forms,
      hitPoints(creature, send),
      position(creature, table.fight.has_altitudes, send, pickOnMap),
      conditions(table.fight, creature, send),
    );
  }

  refresh();
}

function form(name, onSubmit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    onSubmit();
  };
  const oninput = ({ currentTarget }) => (currentTarget.dataset.begun = "");
  return h("form.row", { name, onsubmit, oninput }, children);
}

function number(value, min, max = "") {
  return h("input", { type: "number", required: true, value, min, max });
}

function submit(label) {
  return h("button", { type: "submit" }, label);
}

function hitPoints({ hp, max_hp }, send) {
  const points = number(hp, 0, max_hp);
  return form(
    "hp",
    () => send({ kind: "hp", hp: points.valueAsNumber }),
    field(`${t("Hit points, of")} ${max_hp}`, points),
    submit(t("Set")),
  );
}

function position({ at, altitude }, hasAltitudes, send, pickOnMap) {
  const [x, y] = at.map((coordinate) => number(coordinate, 0));
  const feet = Object.assign(number(5 * altitude, -5), { step: 5 });
  const height = () => (hasAltitudes ? { altitude: feet.valueAsNumber / 5 } : {});
  return form(
    "position",
    () => send({ kind: "position", at: [x.valueAsNumber, y.valueAsNumber], ...height() }),
    field(t("Column"), x),
    field(t("Row"), y),
    hasAltitudes && field(t("Feet up (−5: underground)"), feet),
    submit(t("Move")),
    button(t("Pick on the map"), pickOnMap),
  );
}

function conditions(fight, creature, send) {
  const sorted = fight.conditions.toSorted((one, other) => one.label.localeCompare(other.label));
  const held = sorted.filter(({ id }) => creature.effects.includes(id));
  const condition = select(sorted, sorted[0].id);
  const others = fight.creatures.filter(({ name, status }) => name !== creature.name && status === "standing");
  const nearest = { id: "", label: t("Nearest enemy") };
  const source = select([nearest, ...others.map(({ name, label }) => ({ id: name, label }))], "");
  const rounds = h("input", { type: "number", min: 1, max: 1000, placeholder: "∞" });
  const add = () =>
    send({ kind: "condition", condition: condition.value, source: source.value || null, rounds: Number(rounds.value) });
  const chips = held.map(({ id, label }) =>
    button(`${label} ×`, () => send({ kind: "cure", condition: id }), {
      classes: "held",
      "aria-label": `${t("End:")} ${label}`,
    }),
  );
  return [
    form(
      "condition",
      add,
      field(t("Condition"), condition),
      field(t("Caused by"), source),
      field(t("Turns"), rounds),
      submit(t("Add")),
    ),
    held.length > 0 && h("div.row", {}, chips),
  ];
}
