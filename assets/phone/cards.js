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
  const { kind, blank, figure, pip, ink } = (name === papayoo ? PAGE.papayoos : PAGE.cards)[name];
  const card = element(tag, `card ${kind}`,
    art(figure, "figure"), element("b", "rank", name.slice(1)), art(pip, "pip"));
  card.style.backgroundImage = `url("/art/${blank}.svg")`;
  card.style.color = `var(--${ink})`;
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
