// The screen for a round's scores, and for the final result.
import { command } from "./commands.js";
import { $, art, element, face, fill } from "./dom.js";
import { send } from "./door.js";
import { renderStandings } from "./standings.js";

export function showScores(state) {
  const { winners = [], onward } = state;
  $("scores-title").textContent = state.title;
  $("scores-status").textContent = state.status;
  fill($("winners"), winners, () => winners.map((winner) =>
    element("div", "winner", art("crown", "crown"), face(winner, "happy"))));
  renderStandings($("results"), state);
  $("onward").hidden = !onward;
  $("onward").textContent = onward?.label;
  $("onward").disabled = !onward?.ready;
  $("onward").onclick = command(() => send({ type: onward.request }));
}
