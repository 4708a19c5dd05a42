// What lies behind the player's own portrait during a game.
import PAGE from "../core/facts.js";
import { renderSwitches } from "./aids.js";
import { $, all, art, element, face, fill } from "../core/dom.js";
import { send } from "../link/entry.js";
import { shareButton } from "../lobby/share.js";
import { redrawTable } from "./table.js";
import { setSound, soundOn } from "../whole/sound.js";
import { isWhole, setWhole } from "../whole/view.js";

const { words } = PAGE;
const menu = $("menu", HTMLDialogElement);

/** @param {PageState} state */
export function renderMenu(state) {
  $("open-menu").hidden = !("standings" in state);
  if (!("standings" in state)) return closeMenu();
  const { character, colour, house_rules: rules, watchers } = state;
  fill($("portrait"), [character, colour], () => [character && colour ? face({ character, colour }) : art("icon", "face")]);
  $("menu-name").textContent = state.name ?? words.watching;
  $("menu-watchers").textContent = watchers ? words.watchers.replace("{n}", String(watchers)) : "";
  renderSwitches($("menu-aids"), state.aids);
  fill($("menu-rules"), rules, () => rules.map((rule) => element("li", "", rule)));
  $("menu-house").hidden = !rules.length;
  $("menu-leave").hidden = !state.may_leave;
  $("whole-switch").hidden = Boolean(state.afar || state.watching) || state.screen === "showdown";
  for (const node of all(".for-watchers")) node.hidden = !state.watching;
  $("watching-status").textContent = state.dealt_in ?? words.watching;
  for (const node of all(".find-seat")) node.textContent = state.dealt_in ? words.back : words.findSeat;
  renderOwnSwitches();
}

function renderOwnSwitches() {
  $("whole-switch").setAttribute("aria-pressed", String(isWhole()));
  $("sound-switch").setAttribute("aria-pressed", String(soundOn()));
  $("sound-switch").hidden = !isWhole();
}

export function closeMenu() {
  menu.close();
}

all(".extras", menu)[0].onclick = closeMenu; // or it would hide what the button has led to

$("open-menu").onclick = () => menu.showModal();
$("close-menu").onclick = closeMenu;
$("whole-switch").onclick = () => { setWhole(!isWhole()); redrawTable(); renderOwnSwitches(); };
$("sound-switch").onclick = () => { setSound(!soundOn()); renderOwnSwitches(); };
for (const node of all(".find-seat")) node.onclick = () => send({ type: "watch", on: false });
menu.onclick = ({ target, clientX: x, clientY: y }) => {
  const { left, right, top, bottom } = menu.getBoundingClientRect();
  if (target === menu && (x < left || x > right || y < top || y > bottom)) closeMenu();
};
$("menu-watchers").after(shareButton());
