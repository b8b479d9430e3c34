/** The strip under the thumb: the call, and the buttons of a turn. */

import type { ComponentChildren } from "preact";
import { Button } from "../ui/Button";
import { callOf } from "./calls";
import type { Controls } from "./controls";
import { Named } from "./Named";
import { Offer } from "./Offer";
import type { Beat } from "./pacing";
import type { Seating } from "./seating";
import { t } from "./strings";

function caption({ view, opening }: Beat, { me, name }: Seating): ComponentChildren {
  if (opening !== undefined || view.phase === "opening") return t.openingThrow;
  if (view.actor === null) return "";
  const answering = view.offer || view.phase === "double";
  if (view.actor === me && !answering) return t.yourTurn;
  return <Named name={name(view.actor)} say={answering ? t.waitingFor : t.turnOf} />;
}

interface Props {
  controls: Controls;
  seating: Seating;
  children: ComponentChildren;
}

export function Actions({ controls, seating, children }: Props) {
  const beat = controls.playback.beat.value;
  const { view } = beat;
  if (view.actor !== null && view.allowed.some((type) => type === "take" || type === "accept")) {
    return <Offer key={view.version} controls={controls} seating={seating} to={view.actor} />;
  }
  const settled = controls.playback.settled.value;
  const dice = view.result ? null : (view.dice ?? view.last?.dice);
  const moving = Boolean(view.graph);
  const enabled = moving ? controls.mayConfirm() : controls.mayRoll();
  return (
    <div class="table-actions">
      <p class="call">
        {view.phase === "double" && <b>{t.doubledTo((view.cube?.value ?? 1) * 2)}</b>}
        {dice && view.phase !== "double" && (
          <b lang="tr" data-past={!view.dice || undefined}>
            {callOf(dice)}
          </b>
        )}
        <span>{caption(beat, seating)}</span>
      </p>
      <div class="table-tools">{children}</div>
      {view.seat !== null && (
        <>
          {settled && controls.may("double") ? (
            <Button
              key="double"
              class="table-double"
              onClick={() => controls.act({ type: "double" })}
            >
              {t.double}
            </Button>
          ) : (
            <Button
              key="undo"
              class="table-undo"
              icon="undo"
              label={t.undo}
              disabled={!controls.turn.value?.steps.value.length}
              onClick={() => controls.undo()}
            >
              <span>{t.undo}</span>
            </Button>
          )}
          <Button
            class="table-go"
            kind={enabled && settled ? "primary" : "plain"}
            disabled={!enabled}
            onClick={() => (moving ? controls.confirm() : controls.roll())}
          >
            {moving ? t.confirm : t.roll}
          </Button>
        </>
      )}
    </div>
  );
}
