// The first page: saved fights, bundled scenarios, and a file of one's own.

import { call } from "./api.js";
import { button, dialog, fill, h, lang, t, toast, topBar } from "./dom.js";
import { setup } from "./setup.js";
import { uploads } from "./uploads.js";

export const RULESETS = { cardenveil: "Cardenveil", srd52: "SRD 5.2", srd35: "SRD 3.5", chroniques: "Chroniques" };
const RECENT = 3;

export async function lobby(root, signal) {
  const [scenarios, fights] = await Promise.all([call("GET", "/scenarios"), call("GET", "/fights")]);
  const groups = Object.entries(RULESETS).map(([id, name]) =>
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
    h("h1", {}, t("Who fights tonight?", "Qui se bat ce soir ?")),
    h(
      "p.lede",
      {},
      t(
        "Pick a scenario, then give each creature to a person or to the AI.",
        "Choisissez un scénario, puis confiez chaque créature à une personne ou à l'IA.",
      ),
    ),
  );
  const hero = h("div.hero", {}, intro, uploader(root, signal));
  fill(root, topBar(""), h("main.lobby", {}, hero, fights.length > 0 && saved(fights), groups));
}

function scenarioCard({ id, label, description }) {
  return h("a.card", { href: `#/scenarios/${id}` }, h("h3", {}, label), h("p", {}, description));
}

function saved(fights) {
  const rows = fights.map(savedRow);
  const older = rows.slice(RECENT);
  return h(
    "section.saved",
    {},
    h("h2", {}, t("Saved fights", "Combats sauvegardés")),
    h("ul", {}, rows.slice(0, RECENT)),
    older.length > 0 &&
      h("details", {}, h("summary", {}, `${t("Older", "Plus anciens")} (${older.length})`), h("ul", {}, older)),
  );
}

function savedRow(fight) {
  const when = new Date(fight.saved * 1000).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });
  const state = fight.over ? t("over", "terminé") : `${t("round", "round")} ${Math.max(1, fight.round)}`;
  const row = h(
    "li",
    {},
    h("a", { href: `#/fights/${fight.id}` }, fight.title),
    h("span", {}, fight.fault ?? `${RULESETS[fight.ruleset] ?? fight.ruleset} · ${state} · ${when}`),
    button(t("Delete", "Supprimer"), () => confirmDeletion(fight, row), { classes: "quiet" }),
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
    t("Delete this fight?", "Supprimer ce combat ?"),
    h("p", {}, fight.title),
    h(
      "div.row",
      {},
      button(t("Keep it", "Le garder"), () => sheet.close()),
      button(t("Delete for good", "Supprimer définitivement"), remove, { classes: "primary" }),
    ),
  );
}

function uploader(root, signal) {
  const fault = h("p.fault", { role: "alert", hidden: true });
  const open = async (list) => {
    const chosen = [...list];
    input.value = "";
    if (!chosen.length) return;
    try {
      await setup(root, { files: await uploads(chosen) }, signal);
      history.pushState(null, "", "#/upload");
    } catch (error) {
      fill(fault, error.message).hidden = false;
    }
  };
  const input = h("input", { type: "file", multiple: true, onchange: () => open(input.files) });
  const drop = h(
    "label.drop",
    {
      ondragover: (event) => event.preventDefault(),
      ondrop: (event) => {
        event.preventDefault();
        open(event.dataTransfer.files);
      },
    },
    input,
    h("strong", {}, t("Open your own scenario", "Ouvrir votre scénario")),
    h("span", {}, t("With the files that it names. Or a sheet, or a map.", "Avec les fichiers qu'il cite. Ou une fiche, une carte.")),
  );
  return h("div.upload", {}, drop, fault);
}
