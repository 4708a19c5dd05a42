// Shows the state that the game sends, and sends back taps. The game decides everything.
"use strict";

const NOTE_MS = 2500;
const MS_BEFORE_HELP = 8000;
const words = PAGE.words;
const $ = (id) => document.getElementById(id);

let code = location.hash.slice(1);
let state = null;
let lastTurn = null;
let chosen = [];
let note = null;
let hintWanted = false;

let searchingSince = null;

const link = new Link(greet, receive, showSearching);

function greet() {
  const secret = memory.get("secret");
  const { version, language } = PAGE;
  link.send({ version, language, ...(secret ? { type: "resume", secret } : { type: "join", code }) });
}

function receive(message) {
  searchingSince = null;
  if (message.type === "welcome") {
    memory.set("secret", message.secret);
    sendProfile();
  } else if (message.type === "state") {
    // A pause on the TV takes the turn away for a while, and must not cost the picks.
    if (message.turn && message.turn !== lastTurn) {
      [lastTurn, chosen, note, hintWanted] = [message.turn, [], null, false];
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(150);
    }
    state = message;
    $("offline").hidden = true;
    takeHint();
    render();
  } else if (message.type === "refused") {
    refused(message);
  }
}

function refused({ why, text }) {
  if (why === "stranger" && memory.get("secret")) {
    memory.set("secret", "");
    if (code) greet();
    else showDoor("");
  } else if (["stranger", "code", "throttled", "full"].includes(why)) {
    showDoor(text);
  } else if (why === "version") {
    link.close();
    location.reload();
  } else if (why === "elsewhere") {
    link.close();
    showOffline(words.elsewhere);
  } else {
    warn(text);
  }
}

function show(screen) {
  for (const id of ["door", "lobby", "table"]) $(id).hidden = id !== screen;
}

function showDoor(text) {
  link.close();
  keepAwake(false);
  [state, code, searchingSince] = [null, "", null];
  $("offline").hidden = true;
  $("door-status").textContent = text;
  show("door");
}

function showSearching() {
  searchingSince ??= Date.now();
  const stuck = Date.now() - searchingSince > MS_BEFORE_HELP;
  showOffline(stuck ? `${words.connecting}\n\n${words.stuck}` : words.connecting);
}

function showOffline(text) {
  $("offline").textContent = text;
  $("offline").hidden = false;
}

function warn(text) {
  const mine = (note = { text });
  setTimeout(() => { if (note === mine) { note = null; render(); } }, NOTE_MS);
  render();
}

function sendProfile() {
  link.send({ type: "profile", name: memory.get("name"), character: memory.get("character") });
}

function takeHint() {
  if (!hintWanted || !state.hint) return;
  [chosen, note, hintWanted] = [[...state.hint.cards], null, false];
}

function submit() {
  link.send({ type: "move", turn: state.turn, cards: chosen });
}

function tap(card) {
  if (!state.turn) return;
  note = null;
  if (!state.legal.includes(card)) warn(state.why_not);
  else if (state.count === 1 && chosen[0] === card) submit();
  else if (state.count === 1) chosen = [card];
  else if (chosen.includes(card)) chosen = chosen.filter((other) => other !== card);
  else if (chosen.length < state.count) chosen.push(card);
  else warn(words.full);
  render();
}

function render() {
  if (!state) return;
  show(state.screen);
  keepAwake(state.screen === "table");
  document.body.classList.toggle("my-turn", Boolean(state.turn));
  if (state.screen === "lobby") renderLobby();
  else renderTable();
}

function renderLobby() {
  $("lobby-status").textContent = state.status;
  $("sit").hidden = !state.may_sit;
  $("name").placeholder = state.name ?? "";
  const mine = state.character ?? memory.get("character");
  for (const button of $("characters").children) {
    button.setAttribute("aria-pressed", button.dataset.character === mine);
  }
}

function renderTable() {
  const { papayoo, hint } = state;
  $("portrait").src = `/art/characters/${state.character}-calm.svg`;
  $("my-name").textContent = state.name;
  $("my-points").textContent = state.sides ?? `+${state.points} (${state.total})`;
  $("round-name").textContent = state.round;
  $("papayoo").replaceChildren("7", papayoo ? art(`suits/${papayoo[0]}`) : " ? ", `= ${state.papayoo_points}`);
  $("stake").replaceChildren(element("b", "", state.stake), words.stake);
  $("trick").replaceChildren(...state.trick.map(({ name, card, takes, partner }) =>
    element("div", takes ? "play takes" : "play", cardElement("div", card, papayoo),
      element("span", "", name), ...(partner ? [element("span", "partner", words.partner)] : []),
      ...(takes ? [element("i", "", words.takes)] : []))));

  const hinted = hint && hint.cards.length === chosen.length && hint.cards.every((card) => chosen.includes(card));
  const again = state.count === 1 && chosen.length ? words.again : null;
  $("status").textContent = note?.text ?? (hinted ? hint.text : again ?? state.status);
  $("status").className = note ? "warning" : hinted ? "advice" : "";
  renderHand();
  renderButtons();
}

function renderHand() {
  const hand = $("hand");
  // Cards are remade only when they change, so that none is swapped under a finger.
  const key = `${state.hand} ${state.papayoo}`;
  if (hand.dataset.key !== key) {
    hand.dataset.key = key;
    hand.replaceChildren(...state.hand.map((name) => cardElement("button", name, state.papayoo)));
  }
  hand.style.setProperty("--card", `${cardWidth(hand, state.hand.length)}px`);
  for (const card of hand.children) {
    const name = card.dataset.card;
    card.onclick = () => tap(name);
    card.classList.toggle("barred", Boolean(state.turn) && !state.legal.includes(name));
    card.setAttribute("aria-pressed", Boolean(state.turn) && chosen.includes(name));
    card.dataset.tag = state.received.includes(name) ? words.new : "";
  }
}

function renderButtons() {
  const ready = chosen.length === state.count;
  const picked = words.picked.replace("{n}", chosen.length).replace("{all}", state.count);
  let label = words.play;
  if (state.count > 1) label = ready ? words.pass : picked;
  if (state.may_carry_on) label = words.next;
  $("act").textContent = label;
  $("act").disabled = !ready && !state.may_carry_on;
  $("undo").disabled = !state.may_take_back;
  $("hint").disabled = !state.turn;
}

document.documentElement.lang = PAGE.language;
document.querySelector("[name=theme-color]").content = getComputedStyle(document.body).getPropertyValue("--night");
for (const node of document.querySelectorAll("[data-word]")) node.textContent = words[node.dataset.word];
for (const character of PAGE.characters) {
  const button = element("button", "", art(`characters/${character}-calm`));
  button.dataset.character = character;
  button.setAttribute("aria-label", character);
  button.onclick = () => { memory.set("character", character); sendProfile(); render(); };
  $("characters").append(button);
}
$("name").maxLength = PAGE.longestName;
$("name").value = memory.get("name") ?? "";
$("name").oninput = () => { memory.set("name", $("name").value); sendProfile(); };
$("door").onsubmit = (event) => { event.preventDefault(); code = $("code").value; link.open(); };
$("sit").onclick = () => { sendProfile(); link.send({ type: "sit" }); };
$("hint").onclick = () => { hintWanted = true; takeHint(); link.send({ type: "hint" }); render(); };
$("act").onclick = () => (state.may_carry_on ? link.send({ type: "next" }) : submit());
$("undo").onclick = () => link.send({ type: "undo" });
$("offline").onclick = () => link.open();
window.onresize = render;
window.onhashchange = () => { code = location.hash.slice(1); link.open(); };

if (code || memory.get("secret")) {
  showSearching();
  link.open();
} else {
  showDoor("");
}
