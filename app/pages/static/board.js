// The map, in SVG. A cell is CELL units wide; in a list of numbers it is y * width + x.
"use strict";
(() => {
  const { element, shape, isPresent, altitudeOf } = Estoc;
  const CELL = 40;
  const RULER = 20;
  const LIFT = 7;
  const LARGEST_CELL = 72; // pixels
  const SMALLEST_CELL = 14; // pixels: a larger map scrolls
  // From the ground up. Each has a class of its name, and most a motif drawn in every cell.
  const MOTIFS = {
    water: "M6 15q3.5-4 7 0t7 0M20 28q3.5-4 7 0t7 0",
    difficult: "M7 16l4-6 4 6M24 20l4-6 4 6M13 32l4-6 4 6",
    rock: "M9 27l5-9 8 2 3 7zM25 12l5-2 3 5",
    obscured: "M7 12h16M15 20h18M7 28h16",
    low_cover: "M8 22h24v8H8z",
    high_cover: "M8 9h24v21H8zM8 19h24M20 9v10",
    exit: "M10 20h19M22 13l7 7-7 7",
    goal: "M14 32V8l14 6-14 6",
    wall: "",
  };
  const DOOR = "M5 5h30v30H5zM15 5v30M25 5v30";
  const OPEN_DOOR = "M4 13V4h9M27 4h9v9M36 27v9h-9M13 36H4v-9";
  const HIGHLIGHTS = ["reach", "danger", "area", "path", "target"];
  const MOVES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

  const squares = (points) => points.map(([x, y]) => `M${x * CELL} ${y * CELL}h40v40h-40z`).join("");

  // The sides of the cells that are `inside`, where the neighbour is not.
  function outline(points, inside) {
    const keys = new Set(inside ? [] : points.map(String));
    inside ??= (x, y) => keys.has(`${x},${y}`);
    return points.map(([x, y]) => {
      const [left, top] = [x * CELL, y * CELL];
      return (inside(x, y - 1, x, y) ? "" : `M${left} ${top}h40`)
        + (inside(x, y + 1, x, y) ? "" : `M${left} ${top + CELL}h40`)
        + (inside(x - 1, y, x, y) ? "" : `M${left} ${top}v40`)
        + (inside(x + 1, y, x, y) ? "" : `M${left + CELL} ${top}v40`);
    }).join("");
  }

  function region(className, points) {
    const group = shape("g", { class: `region ${className}` });
    group.append(shape("path", { class: "fill", d: squares(points) }));
    group.append(shape("path", { class: "edge", d: outline(points) }));
    return group;
  }

  function patch(name, points, motif) {
    const group = shape("g", { class: `terrain terrain-${name}` });
    group.append(shape("path", { class: "fill", d: squares(points) }));
    for (const [x, y] of motif ? points : []) {
      group.append(shape("path", { class: "motif", d: motif, transform: `translate(${x * CELL} ${y * CELL})` }));
    }
    return group;
  }

  const zoneClass = (zone) => `zone zone-${zone.rule.replace(/\W/g, "")}`;

  function body(side, size, inset, className) {
    const [near, far] = [inset, size - inset];
    if (side === 0) return shape("circle", { class: className, cx: size / 2, cy: size / 2, r: size / 2 - inset });
    const cut = (far - near) * 0.16;
    const d = `M${near + cut} ${near}H${far - cut}L${far} ${near + cut}V${far - cut}L${far - cut} ${far}`
      + `H${near + cut}L${near} ${far - cut}V${near + cut}z`;
    return shape("path", { class: className, d });
  }

  class Token {
    constructor(creature, index) {
      this.creature = creature;
      const size = (this.size = creature.size * CELL);
      const letters = (creature.initials.length > 2 ? 11.5 : 14) * (0.4 + 0.6 * creature.size);
      this.node = shape("g", { "data-creature": index });
      this.title = shape("title");
      this.health = shape("rect", { class: "health", x: 7, y: size - 7, height: 4, rx: 2 });
      this.count = shape("text", { x: size - 7, y: 7 });
      this.conditions = shape("g", { class: "count" });
      this.conditions.append(shape("circle", { cx: size - 7, cy: 7, r: 6.5 }), this.count);
      this.feet = shape("text", { x: 11, y: 6 });
      this.altitude = shape("g", { class: "altitude" });
      this.altitude.append(shape("rect", { x: -2, y: -0.5, width: 26, height: 13, rx: 6.5 }), this.feet);
      this.node.append(
        this.title,
        body(creature.side, size, -0.5, "halo"),
        body(creature.side, size, 3.5, "body"),
        shape("text", { class: "initials", x: size / 2, y: size / 2 - 1, "font-size": letters }, creature.initials),
        shape("path", { class: "cross", d: `M9 9L${size - 9} ${size - 9}M${size - 9} 9L9 ${size - 9}` }),
        shape("rect", { class: "gauge", x: 6, y: size - 8, width: size - 12, height: 6, rx: 3 }),
        this.health,
        this.conditions,
        this.altitude,
      );
    }

    show(look, active, description) {
      const share = Math.max(0, Math.min(1, look.hp / this.creature.max_hp));
      const marks = [active && "active", look.hidden && "unseen", share <= 0.34 && "low"];
      if (look.altitude) marks.push(look.altitude > 0 ? "aloft" : "buried");
      if (look.allegiance !== this.creature.side) marks.push("turned");
      const classes = ["token", `side-${this.creature.side}`, look.status, ...marks.filter(Boolean)];
      this.node.setAttribute("class", classes.join(" "));
      const scale = (look.size ?? this.creature.size) / this.creature.size;
      const squeeze = scale < 1 ? ` scale(${scale})` : "";
      // One in the air is drawn a little higher, so that whoever stands beneath it shows.
      const lift = look.altitude > 0 ? LIFT : 0;
      this.node.style.transform = `translate(${look.at[0] * CELL - lift}px, ${look.at[1] * CELL - lift}px)${squeeze}`;
      this.health.setAttribute("width", share * (this.size - 14));
      this.count.textContent = look.conditions.length;
      this.conditions.style.display = look.conditions.length ? "" : "none";
      this.feet.textContent = look.altitude > 0 ? `↑${5 * look.altitude}` : "↓";
      this.altitude.style.display = look.altitude ? "" : "none";
      this.title.textContent = description;
    }
  }

  Estoc.Board = class {
    constructor(parent, view, { onCell, onHover } = {}) {
      Object.assign(this, { view, onCell, onHover, cursor: null, state: null, light: new Map() });
      const { width, height } = view.map;
      this.terrain = Object.keys(MOTIFS).map((name) => [name, new Set(view.map.terrain[name])]);
      this.svg = shape("svg", {
        class: onCell ? "map pickable" : "map",
        viewBox: `${-RULER} ${-RULER} ${width * CELL + RULER + 2} ${height * CELL + RULER + 2}`,
        tabindex: 0,
        role: "application",
        "aria-label": view.words.board,
      });
      Object.assign(this.svg.style, {
        maxWidth: `${width * LARGEST_CELL}px`,
        minWidth: `${width * SMALLEST_CELL}px`,
        minHeight: `${height * SMALLEST_CELL}px`,
      });
      this.layers = {};
      for (const name of ["ground", "doors", "light", "zones", "highlights", "under", "fallen", "tokens", "over"]) {
        this.svg.append((this.layers[name] = shape("g", { class: `layer-${name}` })));
      }
      this.marker = shape("rect", { class: "cursor", width: CELL, height: CELL, rx: 3 });
      this.svg.append(this.marker);
      this.tokens = view.creatures.map((creature, index) => new Token(creature, index));
      this.legend = element("ul", "legend");
      this.caption = element("p", "caption");
      this.caption.setAttribute("aria-live", "polite");
      const window = element("div", "window");
      window.append(this.svg);
      parent.classList.add("board");
      parent.replaceChildren(window, this.caption, this.legend);
      this.drawGround();
      this.listen();
    }

    // `step`, if given, is the one that led to `state`: its path, area or blow is drawn too.
    show(state, step = null) {
      const before = this.state;
      this.state = state;
      if (state.doors !== before?.doors) this.drawDoors();
      if (state.light !== before?.light) this.drawLight();
      if (state.zones !== before?.zones || state.light !== before?.light) this.drawZones();
      state.creatures.forEach((look, index) => {
        const [active, token] = [state.active === index, this.tokens[index]];
        if (look === before?.creatures[index] && active === (before.active === index)) return;
        token.show(look, active, this.describeCreature(index));
        const layer = look.status === "standing" && !(look.altitude < 0) ? this.layers.tokens : this.layers.fallen;
        // Large tokens lie under small ones, such as a mount under its rider.
        if (token.node.parentNode !== layer) layer[token.size > CELL ? "prepend" : "append"](token.node);
      });
      if (state.active !== null && state.active !== before?.active) this.reveal(state.active);
      this.drawStep(step);
      this.drawCursor();
    }

    // On a map too large for its window, brings a creature to the middle.
    reveal(index) {
      const window = this.svg.parentNode;
      const [x, y] = this.centre(index);
      window.scrollLeft = (x / CELL / this.view.map.width) * window.scrollWidth - window.clientWidth / 2;
      window.scrollTop = (y / CELL / this.view.map.height) * window.scrollHeight - window.clientHeight / 2;
    }

    highlight(cells) {
      const kinds = HIGHLIGHTS.filter((kind) => cells[kind]?.length);
      this.layers.highlights.replaceChildren(...kinds.map((kind) => region(`highlight-${kind}`, cells[kind])));
    }

    focus(x, y) {
      if (x !== undefined) this.point([x, y]);
      this.svg.focus();
    }

    // Less than its size while it squeezes.
    sizeOf(index) {
      return this.state.creatures[index].size ?? this.view.creatures[index].size;
    }

    // One that stands comes before one that is down, and a small one before a large one.
    creaturesAt(x, y) {
      const rank = (index) => (this.state.creatures[index].status === "down" ? 10 : 0) + this.view.creatures[index].size;
      const here = [...this.view.creatures.keys()].filter((index) => {
        const [look, size] = [this.state.creatures[index], this.sizeOf(index)];
        return isPresent(look) && x >= look.at[0] && x < look.at[0] + size && y >= look.at[1] && y < look.at[1] + size;
      });
      return here.sort((a, b) => rank(a) - rank(b));
    }

    creatureAt(x, y) {
      return this.creaturesAt(x, y)[0] ?? null;
    }

    points(cells) {
      const { width } = this.view.map;
      return [...cells].map((cell) => [cell % width, Math.floor(cell / width)]);
    }

    drawGround() {
      const { width, height, heights } = this.view.map;
      const ground = this.layers.ground;
      ground.append(shape("rect", { class: "floor", width: width * CELL, height: height * CELL }));
      const raised = this.points([...heights.keys()].filter((cell) => heights[cell] > 0));
      const heightAt = (x, y) => (x < 0 || x >= width ? 0 : heights[y * width + x] ?? 0);
      const levels = [...new Set(heights)].filter((level) => level > 0).sort((a, b) => a - b);
      levels.forEach((level, rank) => {
        const d = squares(raised.filter(([x, y]) => heightAt(x, y) === level));
        ground.append(shape("path", { class: "raised", d, opacity: 0.3 + (0.6 * (rank + 1)) / (levels.length + 1) }));
      });
      let lines = "";
      for (let x = 0; x <= width; x++) lines += `M${x * CELL} 0V${height * CELL}`;
      for (let y = 0; y <= height; y++) lines += `M0 ${y * CELL}H${width * CELL}`;
      for (const [name, cells] of this.terrain) {
        if (name === "wall") {
          ground.append(shape("path", { class: "lines", d: lines }));
          const d = outline(raised, (x, y, ownX, ownY) => heightAt(x, y) >= heightAt(ownX, ownY));
          ground.append(shape("path", { class: "cliff", d }));
        }
        if (cells.size) ground.append(patch(name, this.points(cells), MOTIFS[name]));
      }
      const label = (className, x, y, text) => ground.append(shape("text", { class: className, x, y }, text));
      for (const [x, y] of raised) label("height", x * CELL + 4, y * CELL + 11, `+${heightAt(x, y)}`);
      for (let x = 0; x < width; x++) label("ruler", (x + 0.5) * CELL, -RULER / 2, x);
      for (let y = 0; y < height; y++) label("ruler", -RULER / 2 - 1, (y + 0.5) * CELL, y);
    }

    drawDoors() {
      const open = new Set(this.state.doors);
      const closed = (this.view.map.terrain.door ?? []).filter((cell) => !open.has(cell));
      this.layers.doors.replaceChildren(
        patch("door", this.points(closed), DOOR),
        patch("open_door", this.points(open), OPEN_DOOR),
      );
    }

    // `state.light` holds runs of cells, each a level and a length. Bright light is not drawn.
    drawLight() {
      const last = this.view.map.width * this.view.map.height;
      let cell = 0;
      this.light.clear();
      for (const [level, length] of this.state.light ?? []) {
        if (level !== "bright" && !this.light.has(level)) this.light.set(level, new Set());
        for (const end = Math.min(last, cell + length); cell < end; cell++) this.light.get(level)?.add(cell);
      }
      this.layers.light.replaceChildren(...[...this.light].map(([level, cells]) => patch(level, this.points(cells))));
    }

    drawZones() {
      const { words, map } = this.view;
      const { zones } = this.state;
      this.layers.zones.replaceChildren(...zones.map((zone) => region(zoneClass(zone), this.points(zone.cells))));
      const keys = [];
      for (const [name, cells] of this.terrain) {
        if (cells.size && name !== "wall") keys.push([words[name], patch(name, [[0, 0]], MOTIFS[name])]);
      }
      if (map.terrain.door) keys.push([words.door, patch("door", [[0, 0]], DOOR)]);
      for (const level of this.light.keys()) keys.push([words[level], patch(level, [[0, 0]])]);
      keys.push(...new Map(zones.map((zone) => [zone.name, region(zoneClass(zone), [[0, 0]])])));
      this.legend.replaceChildren(...keys.map(([text, sample]) => {
        const [item, swatch] = [element("li", "", text), shape("svg", { viewBox: "0 0 40 40", "aria-hidden": true })];
        swatch.append(sample);
        item.prepend(swatch);
        return item;
      }));
    }

    centre(index, at = this.state.creatures[index].at) {
      const half = this.sizeOf(index) / 2;
      return [(at[0] + half) * CELL, (at[1] + half) * CELL];
    }

    drawStep(step) {
      const { under, over } = this.layers;
      under.replaceChildren();
      over.replaceChildren();
      if (!step) return;
      const { kind, actor, target, cells } = step;
      if (kind === "move" && actor !== null) {
        const points = cells.map((cell) => this.centre(actor, cell)).join(" ");
        under.append(shape("polyline", { class: `trail side-${this.view.creatures[actor].side}`, points }));
      } else if (cells.length) {
        under.append(region("highlight-area", cells));
      }
      if (target === null) return;
      if (actor !== null && actor !== target && ["declare", "react", "attack", "parry"].includes(kind)) {
        over.append(this.arrow(actor, target, step.success === false));
      }
      if (kind === "damage" || kind === "heal") {
        const [x] = this.centre(target);
        const y = this.state.creatures[target].at[1] * CELL + 2;
        const sign = step.amount === 0 ? "" : kind === "heal" ? "+" : "−";
        over.append(shape("text", { class: `amount ${kind}`, x, y }, sign + step.amount));
      }
    }

    arrow(actor, target, missed) {
      const [[x, y], [toX, toY]] = [this.centre(actor), this.centre(target)];
      const radius = (index) => this.sizeOf(index) * CELL * 0.28;
      const [start, end] = [radius(actor), Math.hypot(toX - x, toY - y) - radius(target)];
      const d = `M${start} 0H${end}M${end - 8} -7L${end} 0L${end - 8} 7`;
      const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
      const group = shape("g", { class: missed ? "arrow missed" : "arrow", transform: `translate(${x} ${y}) rotate(${degrees})` });
      group.append(shape("path", { class: "rim", d }), shape("path", { d }));
      return group;
    }

    describeCreature(index) {
      const [{ words, sides }, creature, look] = [this.view, this.view.creatures[index], this.state.creatures[index]];
      const facts = [`${creature.label} (${sides[creature.side].label})`, `${look.hp}/${creature.max_hp} ${words.hp}`];
      if (look.altitude) facts.push(altitudeOf(look, words));
      return [...facts, ...(look.status === "standing" ? [] : [words[look.status]]), ...look.conditions].join(", ");
    }

    describeCell(x, y) {
      const { words, map } = this.view;
      const cell = y * map.width + x;
      return [
        `[${x}, ${y}]`,
        ...this.creaturesAt(x, y).map((index) => this.describeCreature(index)),
        ...this.terrain.map(([name, cells]) => cells.has(cell) && words[name]),
        ...[...this.light].map(([level, cells]) => cells.has(cell) && words[level]),
        map.terrain.door?.includes(cell) && words[this.state.doors.includes(cell) ? "open_door" : "door"],
        map.heights[cell] && `${words.height} ${map.heights[cell]}`,
        map.ceilings?.[cell] && `${words.ceiling} ${map.ceilings[cell]}`,
        ...this.state.zones.map((zone) => zone.cells.includes(cell) && zone.name),
      ].filter(Boolean).join(" · ");
    }

    drawCursor() {
      this.marker.style.display = this.cursor ? "" : "none";
      this.caption.textContent = this.cursor && this.state ? this.describeCell(...this.cursor) : "";
      if (this.cursor) this.marker.setAttribute("transform", `translate(${this.cursor[0] * CELL} ${this.cursor[1] * CELL})`);
    }

    point(cell) {
      if (String(cell) === String(this.cursor)) return;
      this.cursor = cell;
      this.drawCursor();
      this.onHover?.(...(cell ?? [null]));
    }

    cellUnder(event) {
      const spot = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.svg.getScreenCTM().inverse());
      return this.onMap(Math.floor(spot.x / CELL), Math.floor(spot.y / CELL));
    }

    onMap(x, y) {
      return x >= 0 && y >= 0 && x < this.view.map.width && y < this.view.map.height ? [x, y] : null;
    }

    listen() {
      const pick = () => this.cursor && this.onCell?.(...this.cursor, this.creatureAt(...this.cursor));
      const home = () => this.cursor ?? this.state?.creatures[this.state.active]?.at ?? [0, 0];
      const on = (name, listener) => this.svg.addEventListener(name, listener);
      on("pointermove", (event) => this.point(this.cellUnder(event)));
      on("pointerleave", (event) => event.pointerType === "mouse" && this.point(null));
      on("blur", () => this.point(null));
      on("click", (event) => {
        this.point(this.cellUnder(event));
        pick();
      });
      // Not a `focus` listener: a click gives the focus too, and points at a cell of its own.
      on("keyup", (event) => event.key === "Tab" && this.point(home()));
      on("keydown", (event) => {
        const move = MOVES[event.key];
        if (move) {
          const [x, y] = home();
          this.point(this.onMap(x + move[0], y + move[1]) ?? [x, y]);
          this.marker.scrollIntoView({ block: "nearest", inline: "nearest" });
        } else if (this.onCell && (event.key === "Enter" || event.key === " ")) {
          pick();
        } else {
          return;
        }
        event.preventDefault();
      });
    }
  };
})();
