// Ranked plans for the pending decision.

import { call } from "./api.js";
import { button, fill, h, lang, percent, t } from "./dom.js";

const QUICK_MS = 1000;
const LONG_MS = 8000;

export async function advicePanel(table, node, milliseconds = QUICK_MS) {
  const title = h("h3", {}, t("Advice", "Conseil"));
  fill(node, title, h("p.hint", {}, t("Playing the fight out…", "Simulation de la suite…")));
  node.parentElement.scrollTo(0, 0);
  const body = { revision: table.fight.revision, milliseconds, plans: 3 };
  try {
    const { plans, rollouts } = await call("POST", `${table.path}/advice`, { body });
    const count = rollouts.toLocaleString(lang);
    fill(
      node,
      title,
      h("ol", {}, plans.map((plan) => planItem(table, plan))),
      h(
        "p.hint",
        {},
        t(`Chance of winning, from ${count} fights played out. `, `Chances de victoire, sur ${count} combats simulés. `),
        milliseconds < LONG_MS &&
          button(t("Think longer", "Réfléchir plus"), () => advicePanel(table, node, LONG_MS), { classes: "quiet" }),
      ),
    );
  } catch (error) {
    fill(node, title, h("p.fault", {}, error.message));
  }
}

function planItem(table, { first, steps, win_chance, interval, reason }) {
  const label = [
    h("span.odds", {}, h("strong", {}, percent(win_chance)), h("small", {}, interval.map(percent).join("–"))),
    h("span", {}, steps.join(t("; ", " ; ")), h("small", {}, reason)),
  ];
  const title = t("Take its first step", "Jouer sa première étape");
  return h("li", {}, button(label, () => table.choose(first), { classes: "plan", title }));
}
