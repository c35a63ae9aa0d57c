// The form that gives each creature to a person or an agent, and says who rolls the dice.

import { field, h, select, t } from "./dom.js";

const PERSON = "person";

/**
 * Returns the form's node, and a function that reads what was changed in it: another screen may
 * change the rest. `changed` is an earlier reading, to start from.
 */
export function seatsForm({ sides, creatures, dice = "table" }, agents, changed = {}) {
  const players = [{ id: PERSON, label: t("A person") }];
  players.push(...agents.map(({ id, label }) => ({ id, label: `${t("AI:")} ${label}` })));
  for (const { seat } of creatures) {
    if (!players.some(({ id }) => id === seat.player)) players.push({ id: seat.player, label: seat.player });
  }
  const seats = new Map(Object.entries(changed.seats ?? {}));
  const rows = creatures.map((creature) => seatRow(creature, seats.get(creature.name) ?? creature.seat, players));
  const diceChoice = select(
    [
      { id: "table", label: t("Estoc rolls them all") },
      { id: "people", label: t("People enter their own") },
      { id: "everyone", label: t("All are entered by hand") },
    ],
    changed.dice ?? dice,
  );
  const groups = sides.map((side, place) => sideGroup(side, place, rows, players));
  return {
    node: h("div.seats", {}, groups, field(t("Dice"), diceChoice)),
    read: () => ({
      ...(diceChoice.value !== dice && { dice: diceChoice.value }),
      seats: Object.fromEntries(
        rows
          .map(({ creature, player, auto }) => [creature, { player: player.value, auto_reactions: auto.checked }])
          .filter(([{ seat }, now]) => seat.player !== now.player || seat.auto_reactions !== now.auto_reactions)
          .map(([{ name }, now]) => [name, now]),
      ),
    }),
  };
}

function seatRow(creature, seat, players) {
  const auto = h("input", { type: "checkbox", checked: seat.auto_reactions });
  const reactions = h("label.check", {}, auto, t("AI reacts"));
  reactions.title = t("Let the AI decide its reactions");
  const refresh = () => reactions.classList.toggle("idle", player.value !== PERSON);
  const player = select(players, seat.player, { "aria-label": creature.label, onchange: refresh });
  refresh();
  const node = h("div.seat", {}, h("span.seat-name", {}, creature.label), reactions, player);
  return { creature, player, auto, refresh, node };
}

function sideGroup(side, place, everyone, players) {
  const rows = everyone.filter((row) => row.creature.side === side.id);
  const all = select([{ id: "", label: t("Give all to…") }, ...players], "", {
    "aria-label": side.label,
    onchange: () => {
      for (const row of all.value ? rows : []) {
        row.player.value = all.value;
        row.refresh();
      }
    },
  });
  const title = h("h3", {}, h(`span.badge.side-${place}`), side.label);
  return h(
    "section",
    {},
    h("div.seat.seat-head", {}, title, all),
    rows.map((row) => row.node),
  );
}
