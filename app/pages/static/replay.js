// The replay page: one position in the fight, which the timeline, the keys and the log all move.
// The page is the document's own, or one of a report's templates, which its links bring on stage.
"use strict";
(() => {
  const { element, shape } = Estoc;
  const byId = (id) => document.getElementById(id);
  const PAUSES = { attack: 1100, damage: 900, check: 900, declare: 800, react: 1100, move: 650, area: 900, status: 1100 };
  const SHORT_PAUSE = 450;
  const ACTION_LEVEL = 2;
  const MOST_ROUND_LABELS = 16;

  function start() {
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
      board.highlight({ area: areaUnderWay() });
      roster.show(state);
      log.mark(position);
      scrubber.value = position;
      const round = state.round ? `${view.words.round} ${state.round} · ` : "";
      byId("position").textContent = `${round}${position} / ${film.length}`;
      scrubber.setAttribute("aria-valuetext", log.marked?.textContent ?? view.words.before);
    }

    // An area stays on the map while it is resolved, up to the next action.
    function areaUnderWay() {
      let level = Infinity;
      for (let index = position - 1; index >= 0; index--) {
        const step = view.steps[index];
        if (step.kind === "area" && step.level <= level) return index === position - 1 ? [] : step.cells;
        level = Math.min(level, step.level);
        if (level <= ACTION_LEVEL) break;
      }
      return [];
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

    document.onkeydown = (event) => {
      if (event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey) return;
      if (event.target.matches("select") || (event.key === " " && event.target.matches("button"))) return;
      const turn = event.shiftKey ? "-turn" : "";
      const id = { ArrowLeft: `previous${turn}`, ArrowRight: `next${turn}`, Home: "first", End: "last", " ": "play" }[event.key];
      if (!id) return;
      event.preventDefault();
      actions[id]();
    };

    scrubber.max = film.length;
    scrubber.addEventListener("input", () => seek(Number(scrubber.value)));
    drawFortunes();
    return { seek, pause };
  }

  const [report, stage] = [byId("report"), byId("stage")];
  let player = report ? null : start();
  let lastLink = null;

  // `#step=12` in a replay. In a report, `#name` or `#name,step=12`.
  function followLink() {
    const [name, step] = location.hash.slice(1).split(/,?step=/);
    if (report) {
      const template = [...document.querySelectorAll("template")].find((each) => each.id === name);
      player?.pause();
      document.onkeydown = null;
      if (template && !report.hidden) lastLink = document.activeElement;
      report.hidden = Boolean(template);
      stage.replaceChildren(...(template ? [template.content.cloneNode(true)] : []));
      player = template && start();
      (template ? byId("play") : lastLink)?.focus();
    }
    player?.seek(Number.parseInt(step, 10) || 0);
  }

  addEventListener("hashchange", followLink);
  followLink();
})();
