// One gesture gives one answer. The second half of a double click, of a double tap or of a held
// key would land on whatever the first half brought up: the next prompt, a dialog, the map.

const SAME_SPOT_PX = { mouse: 8, finger: 40 };
const DOUBLE_MS = { mouse: 500, finger: 500, key: 300 };
const MULTIPLE_CLICK_MS = 1000;
const SEEING_MS = 300; // nobody answers a prompt that has been up for less
const SURPRISE_MS = 600; // nor one that came unasked
const ACTING_KEY = /^(Enter|Escape| |\p{L})$/u;

let latest = null; // the last click or key that went through
let spent = null; // the same, if it did something
let pressed = null;
let shownAt = -Infinity;
let surprisedAt = -Infinity;

/** The gesture under way has done something. Buttons, links and keys need not say so. */
export function spend() {
  spent = latest;
}

/** Something new is up for an answer. */
export function shown({ unasked = false } = {}) {
  shownAt = performance.now();
  if (unasked) surprisedAt = shownAt;
}

/** Whether the gesture under way was begun for a prompt that another screen has since replaced. */
export function isOvertaken() {
  return latest !== null && latest.time < surprisedAt + SURPRISE_MS;
}

/** Whether the gesture under way is a click that was begun before the prompt could be seen. */
export function isHasty() {
  return latest !== null && latest.by !== "key" && latest.time < shownAt + SEEING_MS;
}

/** What made the gesture under way: a "mouse", a "key", or a "finger", which a pen also is. */
export function gesture() {
  return latest?.by;
}

function isAtSpentSpot({ clientX, clientY }) {
  return Math.hypot(clientX - spent?.x, clientY - spent?.y) <= SAME_SPOT_PX[spent?.by];
}

function isTooSoon({ by, time }) {
  return time < spent.time + DOUBLE_MS[by] || (shownAt > spent.time && time < shownAt + SEEING_MS);
}

function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onClick(event) {
  if (!event.detail) return; // made by a key
  const by = pressed?.pointerType === "mouse" ? "mouse" : "finger";
  const click = { by, time: (pressed ?? event).timeStamp, x: event.clientX, y: event.clientY };
  if (isAtSpentSpot(event)) {
    // The system counts clicks at the speed that its user has set.
    const isCounted = event.detail === 2 || (event.detail > 2 && click.time < spent.time + MULTIPLE_CLICK_MS);
    if (isCounted || isTooSoon(click)) return drop(event);
  }
  latest = click;
  spent = event.target.closest("button, a") ? click : null;
}

function onKey(event) {
  const key = { by: "key", time: event.timeStamp, key: event.key.toLowerCase() };
  const acts = ACTING_KEY.test(event.key);
  const isUndo = key.key === "u" || key.key === "z"; // pressed several times on purpose
  const isChord = (event.ctrlKey || event.metaKey || event.altKey) && !isUndo;
  if (acts && !isChord && !event.target.closest("select")) {
    if (event.repeat || (!isUndo && key.key === spent?.key && isTooSoon(key))) return drop(event);
  }
  latest = key;
  spent = acts ? key : null;
}

/** A mouse that has left and come back is aimed afresh. */
function onMove(event) {
  const isFar = Math.hypot(event.clientX - spent?.x, event.clientY - spent?.y) > SAME_SPOT_PX.finger;
  if (event.pointerType === "mouse" && isFar) spent = null;
}

addEventListener("pointerdown", (event) => (pressed = event), true);
addEventListener("pointermove", onMove, true);
addEventListener("click", onClick, true);
addEventListener("keydown", onKey, true);
