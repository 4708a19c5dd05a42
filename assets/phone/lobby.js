// The screen before the deal.
import PAGE from "/words.js";
import { $, button, face } from "./dom.js";
import { send } from "./door.js";
import { recall, remember } from "./memory.js";

export function sendProfile() {
  send({ type: "profile", name: recall("name"), character: recall("character") });
}

export function showLobby(state) {
  $("lobby-status").textContent = state.status;
  $("sit").hidden = !state.may_sit;
  $("name").placeholder = state.name ?? "";
  press(state.character ?? recall("character"));
}

function press(character) {
  for (const choice of $("characters").children) {
    choice.setAttribute("aria-pressed", choice.dataset.character === character);
  }
}

for (const [character, label] of Object.entries(PAGE.characters)) {
  const choose = () => { remember("character", character); sendProfile(); press(character); };
  const choice = button("tile", choose, face({ character, colour: character }));
  choice.dataset.character = character;
  choice.setAttribute("aria-label", label);
  $("characters").append(choice);
}
$("name").maxLength = PAGE.longestName;
$("name").value = recall("name") ?? "";
$("name").oninput = () => { remember("name", $("name").value); sendProfile(); };
$("sit").onclick = () => { sendProfile(); send({ type: "sit" }); };
