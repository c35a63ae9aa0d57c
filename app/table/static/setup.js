// A scenario before it starts: its map, who plays whom, and the dice.

import { call, offeredAgents } from "./api.js";
import { field, fill, h, remember, t, toast, topBar } from "./dom.js";
import { shown } from "./echoes.js";
import { seatsForm } from "./seats.js";

export async function setup(root, source, signal, uploader) {
  const [scenario, agents] = await Promise.all([
    call("POST", "/setup", { body: source, query: { view: true } }),
    offeredAgents(),
  ]);
  if (signal.aborted) return;
  const draft = history.state?.draft ?? {};
  const seats = seatsForm(scenario, agents, draft);
  const seed = h("input", {
    type: "number",
    value: draft.seed ?? "",
    min: 0,
    max: Number.MAX_SAFE_INTEGER,
    placeholder: t("At random"),
  });
  const start = h("button.primary.large", { type: "submit" }, t("Start the fight"));
  const read = () => ({ ...seats.read(), seed: seed.value === "" ? null : Number(seed.value) });
  const keep = () => remember({ draft: read() });
  const onsubmit = async (event) => {
    event.preventDefault();
    start.disabled = true;
    const body = { ...source, ...read() };
    try {
      location.hash = `#/fights/${(await call("POST", "/fights", { body })).id}`;
    } catch (error) {
      toast(error.message);
      start.disabled = false;
    }
  };
  const map = h("div.arena.panel");
  const { view } = scenario;
  document.title = `${scenario.title} · Estoc`;
  fill(
    root,
    topBar(""),
    h(
      "main.setup",
      {},
      h(
        "div.setup-scene",
        {},
        h("h1", {}, scenario.title),
        h("p.lede", {}, view.description),
        notices(scenario, Boolean(uploader)),
        map,
        uploader,
      ),
      h(
        "form.panel.setup-form",
        { onsubmit, oninput: keep, onchange: keep },
        h("h2", {}, t("Who plays whom")),
        seats.node,
        field(t("Seed"), seed),
        start,
      ),
    ),
  );
  new Estoc.Board(map, view, {}).show({ ...new Estoc.Film(view).now, active: null });
  scrollTo(0, 0);
  shown();
}

/** What the files say is not simulated, and any change of rules since a save. */
export function notices({ warnings }, open = false) {
  const [first, ...others] = warnings;
  if (!others.length) return first && h("p.warning", {}, first);
  return h(
    "details.warning",
    { open },
    h("summary", {}, first),
    others.map((line) => h("p", {}, line)),
  );
}
