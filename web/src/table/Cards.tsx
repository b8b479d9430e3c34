/** What is laid on the middle of the board: an offer to answer, or a result. */

import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { other } from "../board/places";
import { t as common } from "../i18n/strings";
import type { Player, View } from "../protocol/messages";
import { Button } from "../ui/Button";
import { verdict } from "./commentary";
import type { Controls } from "./controls";
import type { Seating } from "./seating";
import { t } from "./strings";

/** An offer cannot be answered sooner than it can be read. */
const ARMING = 800;

interface Props {
  controls: Controls;
  view: View;
  seating: Seating;
}

/** The focus goes to the card and not to a button, so a key meant for Roll answers nothing. */
function Card(props: {
  kind: string;
  kicker?: string;
  title: string;
  children: ComponentChildren;
}) {
  const id = useId();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <section class={`table-card ${props.kind}`} aria-labelledby={id}>
      {props.kicker && <p class="table-kicker">{props.kicker}</p>}
      <h2 id={id} ref={heading} tabIndex={-1}>
        {props.title}
      </h2>
      {props.children}
    </section>
  );
}

export function Offer({ controls, view, seating: { me, name } }: Props) {
  const [armed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setArmed(true), ARMING);
    return () => clearTimeout(timer);
  }, []);
  const { offer, actor } = view;
  if (actor === null) return null;
  const [maker, cube] = [other(actor), view.cube?.value ?? 1];
  const [yes, no] = offer ? (["accept", "refuse"] as const) : (["take", "drop"] as const);
  const answer = (type: typeof yes | typeof no) => ({
    disabled: !armed || !controls.may(type),
    onClick: () => controls.act({ type }),
  });
  return (
    <Card kind="table-offer" title={t.said[offer ? "offer" : "double"](name(maker), maker === me)}>
      {view.allowed.includes(yes) ? (
        <>
          <p>{offer ? t.offered(offer.value * cube) : t.stakes(cube * 2, cube)}</p>
          <div class="actions">
            <Button {...answer(no)}>{offer ? t.playOn : t.drop}</Button>
            <Button kind="primary" {...answer(yes)}>
              {offer ? t.accept : t.take}
            </Button>
          </div>
        </>
      ) : (
        <p>{t.waitingFor(name(actor))}</p>
      )}
    </Card>
  );
}

export function Result(props: Props & { onExit(): void; children: ComponentChildren }) {
  const { controls, view, seating } = props;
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
  const waiting =
    me !== null &&
    (view.agreed[me]
      ? t.waitingFor(name(rival))
      : view.agreed[rival] && (finished ? t.wantsRematch : t.isReady)(name(rival)));
  return (
    <Card kind="table-result" kicker={kicker} title={headline}>
      <p>{how}</p>
      <p class="result-score">
        {side(owner)}
        {side(rival)}
      </p>
      {view.match_number > 1 && <p>{t.matchesWon(view.wins[owner], view.wins[rival])}</p>}
      <p class="result-waiting" aria-live="polite">
        {waiting}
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
    </Card>
  );
}
