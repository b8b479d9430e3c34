/** The strip under the thumb: the call, and the buttons of a turn. */

import type { ComponentChildren } from "preact";
import { Button } from "../ui/Button";
import { callOf } from "./calls";
import type { Controls } from "./controls";
import type { Beat } from "./pacing";
import type { Seating } from "./seating";
import { t } from "./strings";

function caption({ view, opening }: Beat, { me, name }: Seating): string {
  if (opening !== undefined || view.phase === "opening") return t.openingThrow;
  if (view.actor === null) return "";
  return view.actor === me ? t.yourTurn : t.turnOf(name(view.actor));
}

interface Props {
  controls: Controls;
  seating: Seating;
  children: ComponentChildren;
}

export function Actions({ controls, seating, children }: Props) {
  const beat = controls.playback.beat.value;
  const { view } = beat;
  const settled = controls.playback.settled.value;
  const dice = view.result ? null : (view.dice ?? view.last?.dice);
  const moving = Boolean(view.graph);
  const enabled = moving ? controls.mayConfirm() : controls.mayRoll();
  return (
    <div class="table-actions">
      <p class="call">
        {dice && (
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
