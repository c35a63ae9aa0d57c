// Shows the page that the address names: the lobby, a scenario's setup, or a fight.

import { fill, h, t, topBar } from "./dom.js";
import "./echoes.js";
import { openFight } from "./fight.js";
import { lobby } from "./lobby.js";
import { setup } from "./setup.js";

const PAGES = { fights: openFight, scenarios: (root, id, signal) => setup(root, { scenario: id }, signal) };
let visit = new AbortController();

async function route() {
  visit.abort();
  visit = new AbortController();
  document.querySelector("dialog")?.close();
  // A fresh root each time, so that a page left behind draws into nothing.
  const root = h("div.page");
  fill(document.getElementById("page"), root);
  document.title = "Estoc";
  const [, kind, id = ""] = location.hash.split("/");
  try {
    if (Object.hasOwn(PAGES, kind)) await PAGES[kind](root, id, visit.signal);
    else await lobby(root, visit.signal);
  } catch (error) {
    const back = h("a", { href: "/" + location.search }, t("Back to the scenarios"));
    fill(root, topBar(""), h("main.narrow", {}, h("p.fault", { role: "alert" }, error.message), back));
    if (!error.code) throw error;
  }
}

addEventListener("popstate", route); // unlike "hashchange", also when Back changes the language in the address
route();
