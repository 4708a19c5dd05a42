// Cards, composed from the same drawings as on the TV. Text only ever goes in as text.
"use strict";

const CARD_SHAPE = 1.4;
const CARD_GAP = 6;

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function art(name, className = "") {
  const image = element("img", className);
  image.src = `/art/${name}.svg`;
  image.alt = "";
  return image;
}

function cardElement(tag, name, papayoo) {
  const suit = name[0];
  const rank = name.slice(1);
  let [kind, figure] = ["plain", `suits/${suit}`];
  if (suit === "P") [kind, figure] = ["payoo", `cards/payoo-${Math.ceil(rank / 4)}`];
  if (name === papayoo) [kind, figure] = ["papayoo", `cards/papayoo-${suit}`];
  const card = element(tag, `card ${kind} suit-${suit}`,
    art(figure, "figure"), element("b", "rank", rank), art(`suits/${suit}`, "pip"));
  card.dataset.card = name;
  card.setAttribute("aria-label", name);
  return card;
}

// The widest that `count` cards can be, in a grid that fits the box.
function cardWidth(box, count) {
  let best = 0;
  for (let columns = 1; columns <= count; columns++) {
    const rows = Math.ceil(count / columns);
    const across = box.clientWidth / columns - CARD_GAP;
    const down = (box.clientHeight / rows - CARD_GAP) / CARD_SHAPE;
    best = Math.max(best, Math.min(across, down, 110));
  }
  return Math.floor(best);
}
