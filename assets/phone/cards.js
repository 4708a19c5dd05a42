// Cards, composed from the same drawings as on the TV.
import PAGE from "/words.js";
import { art, element } from "./dom.js";

const CARD_SHAPE = 1.4;
const WIDEST = 110;

function dressed(node, name, { label, ink }) {
  node.style.color = `var(--${ink})`;
  node.dataset.card = name;
  node.setAttribute("aria-label", label);
  return node;
}

function design(name, papayoo) {
  return (name === papayoo ? PAGE.papayoos : PAGE.cards)[name];
}

export function cardElement(tag, name, papayoo) {
  const look = design(name, papayoo);
  const card = element(tag, `card ${look.kind}`,
    art(look.figure, "figure"), element("b", "rank", name.slice(1)), art(look.pip, "pip"));
  card.style.backgroundImage = `url("/art/${look.blank}.svg")`;
  return dressed(card, name, look);
}

// Just the index, to fit in a line of text.
export function chip(name, papayoo) {
  const look = design(name, papayoo);
  return dressed(element("span", `chip ${look.kind}`, name.slice(1), art(look.pip)), name, look);
}

// Sizes `count` cards as wide as they can be in a box, each with this much room around it.
export function fitCards(box, count, beside, below) {
  let best = 0;
  for (let columns = 1; columns <= count; columns++) {
    const across = box.clientWidth / columns - beside;
    const down = (box.clientHeight / Math.ceil(count / columns) - below) / CARD_SHAPE;
    best = Math.max(best, Math.min(across, down, WIDEST));
  }
  box.style.setProperty("--card", `${Math.floor(best)}px`);
}
