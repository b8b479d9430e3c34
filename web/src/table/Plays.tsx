/** The last few plays, for a screen with room to spare. A screen reader has them from the log. */

import { useRef } from "preact/hooks";
import { isLight } from "../board/Board";
import { Die } from "../board/Dice";
import { BAR } from "../board/places";
import { t as board } from "../board/strings";
import type { LastTurn, Player, View } from "../protocol/messages";
import { turnKey } from "./pacing";
import { t } from "./strings";

const KEPT = 12;

function written({ steps }: LastTurn): string {
  const each = steps.map(
    ([source, target, , hit]) =>
      `${source === BAR ? t.theBar : source}/${target || board.off}${hit ? "*" : ""}`,
  );
  const times = (step: string) => each.filter((other) => other === step).length;
  return [...new Set(each)]
    .map((step) => step + (times(step) > 1 ? `(${times(step)})` : ""))
    .join(" ");
}

export function Plays({ view, owner }: { view: View; owner: Player }) {
  const seen = useRef(new Map<string, LastTurn>()).current;
  if (view.last) seen.set(turnKey(view), view.last);
  const keys = Array.from({ length: KEPT }, (_, back) => turnKey(view, view.turns - back));
  for (const key of seen.keys()) if (!keys.includes(key)) seen.delete(key);
  return (
    <div class="plays" aria-hidden="true">
      {[...seen].toReversed().map(([key, play]) => (
        <p key={key}>
          <i class={isLight(play.player, owner) ? "checker-light" : "checker-dark"} />
          <Die value={Math.max(...play.dice)} />
          <Die value={Math.min(...play.dice)} />
          <span>{written(play) || "–"}</span>
        </p>
      ))}
    </div>
  );
}
