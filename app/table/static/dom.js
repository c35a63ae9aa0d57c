// Building the page. A string only ever becomes a text node, so a name cannot become markup.

export const lang = document.documentElement.lang;

// The server writes the catalogue into the page: each English text, and its forms.
const WORDS = new Map(JSON.parse(document.getElementById("words").textContent));

function filled(text, values) {
  return text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function t(english, values = {}) {
  return filled(WORDS.get(english)?.[0] ?? english, values);
}

export function tn(english, plural, n) {
  const forms = WORDS.get(english) ?? [english, plural];
  return filled(forms[new Intl.PluralRules(lang).select(n) === "one" ? 0 : 1], { n });
}

export function percent(share) {
  return share.toLocaleString(lang, { style: "percent" });
}

/** h("button.primary", { onclick }, "Text"): properties, or attributes if the key has a dash. */
export function h(selector, properties, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes.filter(Boolean));
  fill(node, ...children);
  for (const [key, value] of Object.entries(properties ?? {})) {
    if (key.includes("-")) node.setAttribute(key, value);
    else node[key] = value;
  }
  return node;
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

export function button(label, onclick, { key, classes = "", ...properties } = {}) {
  const shortcut = key ? { "aria-keyshortcuts": key } : {};
  const hint = key && h("kbd", { "aria-hidden": "true" }, key === "Escape" ? t("Esc") : key);
  return h(`button.${classes}`, { type: "button", onclick, ...shortcut, ...properties }, label, hint);
}

export function field(label, control) {
  return h("label.field", {}, h("span", {}, label), control);
}

export function select(choices, value, properties = {}) {
  const options = choices.map(({ id, label }) => h("option", { value: id }, label));
  return h("select", { ...properties, value }, options);
}

export function dialog(title, ...children) {
  const node = h("dialog.sheet", { "aria-label": title, onclose: () => node.remove() });
  const close = button(t("Close"), () => node.close(), { classes: "quiet" });
  document.body.append(fill(node, h("div.sheet-body", {}, children), h("header", {}, h("h2", {}, title), close)));
  node.showModal();
  return node;
}

/** Into `history.state`, which outlasts a reload and the Back button. */
export function remember(things) {
  history.replaceState({ ...history.state, ...things }, "");
}

export function topBar(title, ...tools) {
  const other = lang === "fr" ? "en" : "fr";
  const switchLanguage = () => {
    history.replaceState(history.state, "", `/?lang=${other}${location.hash}`);
    location.reload();
  };
  return h(
    "header.top",
    {},
    h("a.brand", { href: "#/" }, "Estoc"),
    h("div.top-title", {}, title),
    h(
      "nav.tools",
      {},
      tools,
      button(other.toUpperCase(), switchLanguage, {
        classes: "quiet",
        lang: other,
        "aria-label": t("Français"),
      }),
    ),
  );
}

let fading;

/** In an open dialog, which would hide anything behind it, or else at the foot of the page. */
export function toast(message) {
  const sheet = document.querySelector("dialog[open] .sheet-body");
  if (sheet) {
    sheet.querySelector(".fault")?.remove();
    sheet.append(h("p.fault", { role: "alert" }, message));
    return;
  }
  const node = fill(document.getElementById("toast"), message);
  node.hidden = false;
  clearTimeout(fading);
  fading = setTimeout(() => (node.hidden = true), 6000);
}
