// Hands each state that the game sends to its screen. The game decides everything.
import PAGE from "/words.js";
import { keepAwake } from "./awake.js";
import { renderDie } from "./die.js";
import { $, showScreen } from "./dom.js";
import { connect } from "./door.js";
import { sendProfile, showLobby } from "./lobby.js";
import { renderMenu } from "./menu.js";
import { renderReactions } from "./reactions.js";
import { showScores } from "./scores.js";
import { showTable, warnAtTable } from "./table.js";

const SCREENS = { lobby: showLobby, table: showTable, scores: showScores };

let newSocket = false;

document.documentElement.lang = PAGE.language;
document.querySelector("[name=theme-color]").content = getComputedStyle(document.body).getPropertyValue("--night");
for (const node of document.querySelectorAll("[data-word]")) node.textContent = PAGE.words[node.dataset.word];
for (const node of document.querySelectorAll("[data-label]")) node.setAttribute("aria-label", PAGE.words[node.dataset.label]);

connect({
  welcome() {
    newSocket = true;
  },
  state(state) {
    if (newSocket && state.screen === "lobby") sendProfile();
    showScreen(state.screen);
    keepAwake(state.screen !== "lobby");
    document.body.classList.toggle("my-turn", Boolean(state.turn));
    SCREENS[state.screen](state, newSocket);
    renderMenu(state);
    renderDie(state);
    if (state.standings) renderReactions(state);
    newSocket = false;
  },
  refusal(text) {
    if (!$("table").hidden) warnAtTable(text);
  },
});
