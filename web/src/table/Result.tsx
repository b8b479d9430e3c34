/** The end of a game or of the match, laid on the board. */

import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { other } from "../board/places";
import { t as common } from "../i18n/strings";
import type { Player } from "../protocol/messages";
import { Button } from "../ui/Button";
import { verdict } from "./commentary";
import type { Controls } from "./controls";
import type { Seating } from "./seating";
import { t } from "./strings";

interface Props {
  controls: Controls;
  seating: Seating;
  onExit(): void;
  children: ComponentChildren;
}

export function Result(props: Props) {
  const { controls, seating } = props;
  const view = controls.view.value;
  const id = useId();
  const heading = useRef<HTMLHeadingElement>(null);
  const [folded, setFolded] = useState(false);
  useEffect(() => heading.current?.focus(), []);
  const { me, owner, name } = seating;
  const finished = view.phase === "finished";
  const [kicker, headline, how] = verdict(view);
  const type = finished ? "rematch" : "ready";
  const rival = other(owner);
  const side = (player: Player) => (
    <span data-winner={view.result?.winner === player || undefined}>
      <b>{view.score[player]}</b> <bdi>{name(player)}</bdi>
    </span>
  );
  const news = () => {
    if (me === null) return null;
    if (finished && controls.session.presence.value?.present[rival] === false) return t.hasLeft;
    if (view.agreed[me]) return t.waitingFor;
    return view.agreed[rival] ? (finished ? t.wantsRematch : t.isReady) : null;
  };
  return (
    <section class="table-result" aria-labelledby={id} data-folded={folded || undefined}>
      <Button
        class="result-fold"
        icon={folded ? undefined : "eye"}
        label={folded ? undefined : t.seeBoard}
        onClick={() => setFolded(!folded)}
      >
        {folded && t.seeResult}
      </Button>
      {kicker && <p class="result-mars">{kicker}</p>}
      <h2 id={id} ref={heading} tabIndex={-1}>
        {headline}
      </h2>
      <p>{how}</p>
      <p class="result-score">
        {side(owner)}
        {side(rival)}
      </p>
      {view.match_number > 1 && <p>{t.matchesWon(view.wins[owner], view.wins[rival])}</p>}
      <p class="result-waiting" aria-live="polite">
        {news()?.(name(rival))}
      </p>
      <div class="actions">
        {finished && <Button onClick={() => props.onExit()}>{common.menu}</Button>}
        {props.children}
        {view.seat !== null && (
          <Button
            kind="primary"
            disabled={!controls.may(type)}
            onClick={() => controls.act({ type })}
          >
            {finished ? t.rematch : t.nextGame}
          </Button>
        )}
      </div>
    </section>
  );
}
