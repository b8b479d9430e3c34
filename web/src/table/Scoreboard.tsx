import type { ComponentChildren } from "preact";
import { isLight } from "../board/Board";
import { other } from "../board/places";
import { Companion } from "../company/Companion";
import { gameName } from "../i18n/names";
import { preferences } from "../preferences";
import type { Player, View } from "../protocol/messages";
import { Clock } from "./Clock";
import { computerOf, remarkWords } from "./company";
import type { Controls } from "./controls";
import type { Seating } from "./seating";
import { t } from "./strings";

interface Props {
  controls: Controls;
  /** With the steps that the board shows. */
  pips: View["pips"];
  seating: Seating;
  badge?(player: Player): ComponentChildren;
  clock?(player: Player): ComponentChildren;
}

export function Scoreboard({ controls, pips, seating, badge, clock }: Props) {
  const [view, session] = [controls.view.value, controls.session];
  const computer = computerOf(view);
  const { owner, name } = seating;
  const [ours, theirs] = [view.score[owner], view.score[other(owner)]];

  const plate = (player: Player) => (
    <div
      class={`plate ${player === owner ? "plate-ours" : "plate-theirs"}`}
      data-active={view.actor === player || undefined}
    >
      <span
        class={`plate-chip ${isLight(player, owner) ? "checker-light" : "checker-dark"}`}
        data-long={view.score[player] > 99 || undefined}
        aria-hidden="true"
      >
        {view.score[player]}
      </span>
      <span class="plate-name">
        <bdi>{name(player)}</bdi>
        {badge?.(player)}
      </span>
      <span class="plate-facts">
        {clock ? clock(player) : <Clock session={session} player={player} />}
        {preferences.pipCounts.value && (
          <span>
            {pips[player]} <span class="plate-unit">{t.pips(pips[player])}</span>
          </span>
        )}
      </span>
      {computer?.seat === player && (
        <Companion {...computer} view={controls.view} words={remarkWords} />
      )}
    </div>
  );

  return (
    <div class="scoreboard">
      {plate(owner)}
      <p class="match-length">
        <span class="visually-hidden">{t.score(ours, theirs)}, </span>
        <span>{t.to(view.terms.length, view.terms.rules.cube)}</span>
        {view.terms.rules.games.join() !== "tavla" && <b>{gameName(view.variant.key)}</b>}
        {view.crawford && <b>{t.crawford}</b>}
      </p>
      {plate(other(owner))}
    </div>
  );
}
