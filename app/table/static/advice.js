// Ranked plans for the pending decision.

import { call } from "./api.js";
import { button, fill, h, lang, percent, t } from "./dom.js";

const QUICK_MS = 1500;
const LONG_MS = 8000;

export async function advicePanel(table, node, milliseconds = QUICK_MS) {
  const title = h("h3", {}, t("Advice"));
  fill(node, title, h("p.hint", {}, t("Playing the fight out…")));
  node.parentElement.scrollTo(0, 0);
  const body = { revision: table.fight.revision, milliseconds, plans: 3 };
  try {
    const { plans, fights } = await call("POST", `${table.path}/advice`, { body });
    const count = fights.toLocaleString(lang);
    fill(
      node,
      title,
      h(
        "ol",
        {},
        plans.map((plan, rank) => planItem(table, plan, rank + 1, fights)),
      ),
      h(
        "p.hint",
        {},
        t("Chance of winning. Fights played out: {count} a plan. ", { count }),
        milliseconds < LONG_MS &&
          button(t("Think longer"), () => advicePanel(table, node, LONG_MS), { classes: "quiet" }),
      ),
    );
  } catch (error) {
    fill(node, title, h("p.fault", {}, error.message));
  }
}

function planItem(table, { option, then, steps, win_chance, interval, reason }, rank, fights) {
  // Rounding must not turn many fights into a certainty.
  const [low, high] = [Math.min(interval[0], 0.99), Math.max(interval[1], 0.01)];
  const odds = fights
    ? [h("strong", {}, percent(win_chance)), h("small", {}, `${Math.round(100 * low)}–${percent(high)}`)]
    : "?";
  const label = [
    h("span", {}, h("small", {}, `Plan ${rank}`), odds),
    h(
      "span",
      {},
      steps.map((step) => h("span.step", {}, step.replaceAll("->", "→"))),
      h("small", {}, reason),
    ),
  ];
  const title = t("Take its first step");
  return h(
    "li",
    {},
    button(label, () => table.choose(option, then), { classes: "plan", title }),
  );
}
