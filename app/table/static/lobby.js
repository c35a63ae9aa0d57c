// The first page: saved fights, bundled scenarios, and a file of one's own.

import { call } from "./api.js";
import { button, dialog, fill, h, lang, t, toast, topBar } from "./dom.js";
import { Uploader } from "./uploader.js";

const RECENT = 3;
const PAGE = 100;

export async function lobby(root, signal) {
  const [scenarios, fights] = await Promise.all([call("GET", "/scenarios"), listed()]);
  const rulesets = new Map(scenarios.map((each) => [each.ruleset, each.ruleset_label]));
  const groups = [...rulesets].map(([id, name]) =>
    h(
      "section",
      {},
      h("h2", {}, name),
      h("div.cards", {}, scenarios.filter((each) => each.ruleset === id).map(scenarioCard)),
    ),
  );
  const intro = h(
    "div",
    {},
    h("h1", {}, t("Who fights tonight?")),
    h(
      "p.lede",
      {},
      t("Pick a scenario, then give each creature to a person or to the AI."),
    ),
  );
  const hero = h("div.hero", {}, intro, new Uploader(root, signal).node);
  fill(root, topBar(""), h("main.lobby", {}, hero, fights.length > 0 && saved(fights, rulesets), groups));
}

function scenarioCard({ id, label, description }) {
  return h("a.card", { href: `#/scenarios/${id}` }, h("h3", {}, label), h("p", {}, description));
}

function listed(after) {
  return call("GET", "/fights", { query: { limit: PAGE, ...(after && { after }) } });
}

function saved(fights, rulesets) {
  const row = (fight) => savedRow(fight, rulesets);
  const older = h("ul", {}, fights.slice(RECENT).map(row));
  let last = fights.at(-1);
  const showMore = async () => {
    more.disabled = true;
    try {
      const next = await listed(last.cursor);
      older.append(...next.map(row));
      last = next.at(-1);
      if (next.length < PAGE) more.remove();
    } catch (error) {
      toast(error.message);
    }
    more.disabled = false;
  };
  const more = button(t("Show more"), showMore);
  const summary = h("summary", {}, t("Older"));
  return h(
    "section.saved",
    {},
    h("h2", {}, t("Saved fights")),
    h("ul", {}, fights.slice(0, RECENT).map(row)),
    fights.length > RECENT && h("details", {}, summary, older, fights.length === PAGE && more),
  );
}

function savedRow(fight, rulesets) {
  const when = new Date(fight.saved * 1000).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });
  const state = fight.over ? t("over") : `${t("round")} ${Math.max(1, fight.round)}`;
  const row = h(
    "li",
    {},
    h("a", { href: `#/fights/${fight.id}` }, fight.title),
    h("span", {}, fight.fault ?? `${rulesets.get(fight.ruleset) ?? fight.ruleset} · ${state} · ${when}`),
    button(t("Delete"), () => confirmDeletion(fight, row), { classes: "quiet" }),
  );
  return row;
}

function confirmDeletion(fight, row) {
  const remove = async () => {
    try {
      await call("DELETE", `/fights/${fight.id}`);
      row.remove();
      sheet.close();
    } catch (error) {
      toast(error.message);
    }
  };
  const sheet = dialog(
    t("Delete this fight?"),
    h("p", {}, fight.title),
    h(
      "div.row",
      {},
      button(t("Keep it"), () => sheet.close()),
      button(t("Delete for good"), remove, { classes: "primary" }),
    ),
  );
}
