// The middle of the table: the round, the Papayoo, the stake and the trick or the pass.
import PAGE from "/words.js";
import { cardElement, fitCards } from "./cards.js";
import { $, art, element, fill } from "./dom.js";

const { words } = PAGE;
const BESIDE_A_CARD = 3;
const BELOW_A_CARD = 18; // for the name

let places = 1;

export function renderFelt(state, picked) {
  const { papayoo, papayoo_points: cost, trick, count } = state;
  const passing = count > 1;
  $("round-name").textContent = state.round;
  $("stake").hidden = !papayoo;
  $("stake-points").textContent = state.stake;
  fill($("papayoo"), [papayoo, cost], () => ["7", papayoo ? art(`suits/${papayoo[0]}`) : " ? ", `= ${cost}`]);
  $("trick").dataset.rules = state.house_rules.join(" · ");
  places = passing ? count : state.seats;
  if (passing) fill($("trick"), [count, picked], () => Array.from({ length: count }, (_, n) => slot(picked[n])));
  else fill($("trick"), [trick, papayoo], () => trick.map((each) => play(each, papayoo)));
  fit();
}

function slot(card) {
  return element("div", "play", card ? cardElement("div", card) : element("div", "slot"));
}

function play({ name, card, takes, partner }, papayoo) {
  return element("div", takes ? "play takes" : "play", cardElement("div", card, papayoo),
    element("span", "name", name),
    partner && element("i", "partner", words.partner),
    takes && element("i", "taker", words.takes));
}

function fit() {
  $("trick").style.setProperty("--places", places);
  fitCards($("trick"), places, BESIDE_A_CARD, BELOW_A_CARD);
}

new ResizeObserver(fit).observe($("trick"));
