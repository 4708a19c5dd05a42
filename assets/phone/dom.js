// Making elements. Text only ever goes in as text.

export const $ = (id) => document.getElementById(id);

// Children that are false or missing are left out.
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children.filter((child) => child || child === 0));
  return made;
}

export function button(className, onclick, ...children) {
  return Object.assign(element("button", className, ...children), { type: "button", onclick });
}

export function art(name, className = "") {
  return Object.assign(element("img", className), { src: `/art/${name}.svg`, alt: "" });
}

export function tinted(node, role) {
  node.style.setProperty("--tint", `var(--${role})`);
  return node;
}

export function face({ character, colour }, mood = "calm") {
  return tinted(art(`characters/${character}-${mood}`, "face"), colour);
}

const filledFrom = new WeakMap();

// Remakes a node's children only when their data changes, so that none is swapped under a finger.
export function fill(node, data, make) {
  const key = JSON.stringify(data);
  if (filledFrom.get(node) === key) return;
  filledFrom.set(node, key);
  node.replaceChildren(...make().filter(Boolean));
}

export function showScreen(id) {
  for (const screen of document.querySelectorAll(".screen")) screen.hidden = screen.id !== id;
}
