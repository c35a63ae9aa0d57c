// The replay page: one position in the fight, which the timeline, the keys and the log all move.
"use strict";
(() => {
  const { element, shape } = Estoc;
  const byId = (id) => document.getElementById(id);
  const PAUSES = { attack: 1100, damage: 900, check: 900, declare: 800, react: 1100, move: 650, area: 900, status: 1100 };
  const SHORT_PAUSE = 450;
  const MOST_ROUND_LABELS = 16;

  const view = JSON.parse(byId("view").textContent);
  const film = new Estoc.Film(view);
  const board = new Estoc.Board(byId("board"), view);
  const roster = new Estoc.Roster(byId("roster"), view);
  const log = new Estoc.Log(byId("log"), view, { onStep: seek });
  const positionsOf = (kind) => view.steps.flatMap((step, index) => (step.kind === kind ? [index + 1] : []));
  const turns = positionsOf("turn");
  const scrubber = byId("scrubber");
  let position = 0;
  let timer = null;

  function show(wanted) {
    position = Math.max(0, Math.min(film.length, wanted));
    const state = film.stateAt(position);
    board.show(state, view.steps[position - 1]);
    roster.show(state);
    log.mark(position);
    scrubber.value = position;
    const round = state.round ? `${view.words.round} ${state.round} · ` : "";
    byId("position").textContent = `${round}${position} / ${film.length}`;
    scrubber.setAttribute("aria-valuetext", log.marked?.textContent ?? view.words.before);
  }

  function seek(wanted) {
    pause();
    show(wanted);
  }

  function pause() {
    clearTimeout(timer);
    timer = null;
    byId("play").textContent = view.words.play;
  }

  function play() {
    byId("play").textContent = view.words.pause;
    show(position === film.length ? 0 : position + 1);
    if (position === film.length) return pause();
    const delay = PAUSES[view.steps[position - 1]?.kind] ?? SHORT_PAUSE;
    timer = setTimeout(play, delay / Number(byId("speed").value));
  }

  // The share of its hit points that each side has standing, from the first step to the last.
  function drawFortunes() {
    const across = (count) => (1000 * count) / Math.max(1, film.length);
    const rounds = positionsOf("round");
    rounds.forEach((count, index) => {
      byId("fortunes").append(shape("path", { class: "tick", d: `M${across(count)} 0V100` }));
      if (index % Math.ceil(rounds.length / MOST_ROUND_LABELS)) return;
      const label = element("span", "", view.steps[count - 1].amount);
      label.style.left = `${across(count) / 10}%`;
      byId("rounds").append(label);
    });
    view.sides.forEach((_, side) => {
      const totals = film.states.map((state) => state.creatures.reduce((sum, look, index) => (
        view.creatures[index].side === side && look.status === "standing" ? sum + Math.max(0, look.hp) : sum
      ), 0));
      const most = totals.reduce((a, b) => Math.max(a, b), 1);
      const up = (total) => 97 - (92 * total) / most;
      const steps = totals.map((total, count) => (count && total !== totals[count - 1] ? `H${across(count)}V${up(total)}` : ""));
      byId("fortunes").append(shape("path", { class: `fortune side-${side}`, d: `M0 ${up(totals[0])}${steps.join("")}H1000` }));
    });
  }

  const actions = {
    first: () => seek(0),
    "previous-turn": () => seek(turns.findLast((count) => count < position) ?? 0),
    previous: () => seek(position - 1),
    play: () => (timer === null ? play() : pause()),
    next: () => seek(position + 1),
    "next-turn": () => seek(turns.find((count) => count > position) ?? film.length),
    last: () => seek(film.length),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);

  document.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey) return;
    if (event.target.matches("select") || (event.key === " " && event.target.matches("button"))) return;
    const turn = event.shiftKey ? "-turn" : "";
    const id = { ArrowLeft: `previous${turn}`, ArrowRight: `next${turn}`, Home: "first", End: "last", " ": "play" }[event.key];
    if (!id) return;
    event.preventDefault();
    actions[id]();
  });

  const followLink = () => seek(Number(/^#step=(\d+)$/.exec(location.hash)?.[1] ?? 0));
  scrubber.max = film.length;
  scrubber.addEventListener("input", () => seek(Number(scrubber.value)));
  addEventListener("hashchange", followLink);
  drawFortunes();
  followLink();
})();
