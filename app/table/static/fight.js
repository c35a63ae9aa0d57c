// A fight at the table: keeps the page in step with the server, and lets the agents play.

import { Aiming } from "./aiming.js";
import { address, call, offeredAgents } from "./api.js";
import { correctionSheet } from "./corrections.js";
import { button, dialog, fill, h, t, toast, topBar } from "./dom.js";
import { gesture, isHasty, isOvertaken, shown, spend } from "./echoes.js";
import { Menu } from "./menu.js";
import { seatsForm } from "./seats.js";
import { notices } from "./setup.js";

const BEAT_MS = 420;
const MOST_ANIMATED_MS = 6000;
const POLL_MS = 2500;
const SHOWN = new Set(["move", "area", "attack", "damage", "heal", "declare", "react"]);
const HALF_MADE = ["target", "destination", "area", "roll"];
const VIEW = { view: true };

export async function openFight(root, id, signal) {
  const path = `/fights/${encodeURIComponent(id)}`;
  const [fight, agents] = await Promise.all([call("GET", path, { query: VIEW }), offeredAgents()]);
  if (!signal.aborted) new Table(root, path, fight, agents, signal);
}

/** What a person may react to. It stays the same until something happens. */
function occasion({ waiting_for, decision, view }) {
  const isAsked = waiting_for === "person" && decision.kind === "reaction";
  return isAsked ? `${view.steps.length} ${decision.trigger} ${decision.prompt}` : null;
}

/** It outlasts a correction or a change of players. */
function questionOf({ waiting_for, answered, decision }) {
  const { actor, kind, prompt, options } = decision ?? {};
  return `${waiting_for} ${answered} ${actor} ${kind} ${prompt} ${kind === "turn" ? "" : options?.[0].item}`;
}

class Table {
  constructor(root, path, fight, agents, signal) {
    Object.assign(this, { root, path, fight, agents, signal });
    this.busy = false;
    this.paused = false;
    this.queue = [];
    this.awaited = new Set();
    this.build();
    this.show();
    addEventListener("keydown", (event) => this.onKey(event), { signal });
    const polling = setInterval(() => this.poll(), POLL_MS);
    signal.addEventListener("abort", () => clearInterval(polling));
  }

  build() {
    const { view, title, read_only } = this.fight;
    const [map, cast, story] = [
      h("div.arena"),
      h("section.cast.panel", { "aria-label": t("Creatures") }),
      h("section.story.panel", { "aria-label": t("What happened"), tabIndex: 0 }),
    ];
    this.round = h("span.round");
    this.caption = h("p.aim-note", { "aria-live": "polite" });
    this.undoButton = button(t("Undo"), () => this.undo(), { key: "U" });
    this.correctButton = button(t("Correct"), () => this.correct(), { key: "C" });
    this.menu = new Menu(this);
    document.title = `${title} · Estoc`;
    this.root.classList.add("fight-page");
    fill(
      this.root,
      topBar(
        [h("h1", {}, title), this.round],
        this.undoButton,
        this.correctButton,
        button(t("Players"), () => this.arrange(), { disabled: read_only }),
        h("a.tool-link", { href: address(`${this.path}/replay`) }, t("Save replay")),
      ),
      notices(this.fight),
      h("main.fight", {}, h("section.stage.panel", {}, this.caption, map), this.menu.node, cast, story),
    );
    this.aiming = new Aiming(this, map);
    this.roster = new Estoc.Roster(cast, view, { onCreature: (index) => this.correct(index) });
    this.log = new Estoc.Log(story, view, {});
  }

  show() {
    const { fight } = this;
    this.noteChange();
    const asked = fight.creatures.findIndex(({ name }) => name === fight.decision?.actor);
    const now = {
      ...new Estoc.Film(fight.view).now,
      active: asked < 0 || fight.decision.kind === "order" ? null : asked,
    };
    fill(this.round, `${t("Round")} ${Math.max(1, fight.round)}`);
    this.undoButton.disabled = !fight.can_undo;
    this.correctButton.disabled = !fight.decision;
    this.roster.show(now);
    this.scrollTo(now.active);
    this.log.update(fight.view);
    this.log.mark(fight.view.steps.length);
    this.aiming.show(now);
    this.menu.show();
    this.root.dataset.revision = fight.revision;
    if (this.signal.aborted) return;
    this.menu.dice.catchUp();
    if (fight.waiting_for === "agent" && !this.paused) this.send("play", {});
    else if (this.passing && this.passing === occasion(fight)) this.pass();
    else this.passing = null;
  }

  /** `overtaken`: the prompt that was up has been replaced, and not from this screen.
   * `interrupted`: and it was one that takes some time to answer. */
  noteChange() {
    const { fight, onShow, isNews } = this;
    this.isSameAsked = Boolean(onShow) && questionOf(onShow) === questionOf(fight);
    this.overtaken = Boolean(isNews) && !this.isSameAsked && onShow.waiting_for === "person";
    this.interrupted = this.overtaken && HALF_MADE.includes(onShow.decision.kind);
    if (!this.isSameAsked) {
      this.followsAgent = onShow?.waiting_for === "agent";
      shown({ unasked: this.overtaken });
    }
    if (this.overtaken && !document.querySelector("dialog[open]")) {
      toast(t("Another screen has played."));
    }
    Object.assign(this, { onShow: fight, isNews: false });
  }

  scrollTo(index) {
    const [list, row] = [".cast", `.cast [data-creature="${index}"]`].map((each) => this.root.querySelector(each));
    if (!row) return;
    const [frame, box] = [list.getBoundingClientRect(), row.getBoundingClientRect()];
    list.scrollTop += Math.min(box.top - frame.top - 4, Math.max(0, box.bottom - frame.bottom + 4));
  }

  /** One change at a time. It resolves to whether the server took it. */
  async send(action, body) {
    if (this.busy) return false;
    this.setBusy(true);
    const before = this.fight;
    let taken = true;
    try {
      const fight = await this.post(action, body);
      if (action === "play" || action === "choices") await this.animate(fight.view, before.view.steps.length);
      this.fight = fight;
    } catch (error) {
      taken = false;
      this.passing = null;
      if (error.code !== "stale") this.paused ||= before.waiting_for === "agent";
      if (error.code !== "stale" || before.waiting_for === "person") toast(error.message);
    }
    this.setBusy(false);
    if (this.queue.length) this.queue.shift()();
    else this.show();
    return taken;
  }

  /** A creature's place and its player mean the same whatever was played meanwhile. */
  async post(action, body, isRepeatable = action === "settings" || body.kind === "position") {
    try {
      return await call("POST", `${this.path}/${action}`, { body: { revision: this.fight.revision, ...body }, query: VIEW });
    } catch (error) {
      if (error.code !== "stale") throw error;
      await this.reload();
      if (isRepeatable) return this.post(action, body, false);
      throw error;
    }
  }

  /** As `send`, but waits its turn instead of being dropped. Asking again meanwhile adds nothing. */
  async sendNext(action, body) {
    const request = JSON.stringify([action, body]);
    if (this.awaited.has(request) && !(action === "undo" && gesture() === "key")) return false;
    this.awaited.add(request);
    const taken = await new Promise((resolve) => {
      const start = () => resolve(this.send(action, body));
      if (this.busy) this.queue.push(start);
      else start();
    });
    this.awaited.delete(request);
    return taken;
  }

  /** Keeps the prompt as it is during `work`. It gives nothing if a change was asked for meanwhile. */
  async holding(work) {
    this.setBusy(true);
    const result = await work();
    this.setBusy(false);
    if (!this.queue.length) return result;
    this.queue.shift()();
  }

  setBusy(busy) {
    this.busy = busy;
    this.root.setAttribute("aria-busy", busy);
  }

  async animate(view, from) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches || document.hidden) return;
    const film = new Estoc.Film(view);
    const steps = [...view.steps.entries()].slice(from).filter(([, step]) => SHOWN.has(step.kind));
    if (!steps.length) return;
    this.aiming.clear();
    this.log.update(view);
    for (const [index, step] of steps) {
      if (this.queue.length || this.signal.aborted) return;
      const state = film.stateAt(index + 1);
      this.aiming.board.show(state, step);
      this.roster.show(state);
      this.log.mark(index + 1);
      const pause = Math.min(step.kind === "declare" ? BEAT_MS / 2 : BEAT_MS, MOST_ANIMATED_MS / steps.length);
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }

  async reload() {
    this.fight = await call("GET", this.path, { query: VIEW }).catch(() => this.fight);
    this.isNews = true;
  }

  /** Another tablet, or a bot, may be playing the same fight. */
  async poll() {
    if (this.busy || document.hidden) return;
    const revision = await call("GET", `${this.path}/revision`).catch(() => -1);
    if (this.busy || revision <= this.fight.revision) return;
    const fight = await call("GET", this.path, { query: VIEW }).catch(() => this.fight);
    if (this.busy || fight.revision <= this.fight.revision) return;
    Object.assign(this, { fight, isNews: true });
    this.show();
  }

  /** A person's answer to the prompt that is up. */
  answer(action, body) {
    spend();
    if (this.busy || isOvertaken()) return false;
    this.paused = false;
    this.aiming.stopPlacing();
    return this.send(action, body);
  }

  choose(option, then = []) {
    return this.answer("choices", { option, then });
  }

  pass() {
    const option = this.fight.decision.options.find(({ verb }) => verb === "pass").index;
    this.send("choices", { option });
  }

  /** For every person who is asked about this one occasion, even with agents asked in between. */
  passAll() {
    if (this.busy || isOvertaken()) return;
    this.passing = occasion(this.fight);
    this.paused = false;
    this.pass();
  }

  delegate(until) {
    if (this.followsAgent && isHasty()) return false; // it was for Pause, which stood there
    return this.answer("play", { until, stand_in: this.agents[0].id });
  }

  delegateReactions(name) {
    spend();
    this.paused = false;
    return this.sendNext("settings", { seats: { [name]: { player: "person", auto_reactions: true } } });
  }

  undo() {
    if (!this.fight.can_undo || isOvertaken()) return;
    this.passing = null;
    this.paused = true; // or an agent would play the same move again at once
    this.sendNext("undo", {});
  }

  setPaused(paused) {
    this.paused = paused;
    if (this.busy) this.menu.show();
    else this.show();
  }

  correct(index) {
    if (!this.fight.decision) return;
    if (this.fight.waiting_for === "agent") this.setPaused(true);
    correctionSheet(this, index);
  }

  arrange() {
    const seats = seatsForm(this.fight, this.agents);
    const apply = async () => (await this.sendNext("settings", seats.read())) && sheet.close();
    const sheet = dialog(
      t("Who plays whom"),
      seats.node,
      button(t("Apply"), apply, { classes: "primary" }),
    );
  }

  creature(name) {
    return this.fight.creatures.find((creature) => creature.name === name);
  }

  /** A letter presses the button that shows it, even from a die's field, which takes digits alone. */
  onKey(event) {
    if (event.repeat || document.querySelector("dialog[open]")) return;
    let key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
    if ((event.ctrlKey || event.metaKey) && key === "Z") key = "U";
    else if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "Escape" && this.aiming.stopPlacing()) return;
    const pressed = [...this.root.querySelectorAll("[aria-keyshortcuts]")].find(
      (node) => node.getAttribute("aria-keyshortcuts") === key,
    );
    if (key === "M") this.aiming.focus();
    else if (pressed) pressed.click();
    else return;
    event.preventDefault();
  }
}
