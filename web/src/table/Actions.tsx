/** The strip under the thumb: the call, and the buttons of a turn. */

import type { ComponentChildren } from "preact";
import { Button } from "../ui/Button";
import { callOf } from "./calls";
import type { Controls } from "./controls";
import { DoubleChoice } from "./DoubleChoice";
import { Named } from "./Named";
import { Offer } from "./Offer";
import type { Frame } from "./pacing";
import type { Seating } from "./seating";
import { t } from "./strings";

function caption({ view, opening }: Frame, { me, name }: Seating): ComponentChildren {
  if (opening !== undefined || view.phase === "opening") return t.openingThrow;
  const { actor, awaited, due } = view;
  if (actor === null) return "";
  // An extra roll online needs the other player's device too.
  const [helper] = view.phase === "roll" && actor === me && !awaited.includes(me) ? awaited : [];
  if (helper !== undefined || view.offer || view.phase === "double") {
    return <Named name={name(helper ?? actor)} say={t.waitingFor} />;
  }
  if (actor !== me && due?.cause === "inherited")
    return <Named name={name(actor)} say={t.leftTo} />;
  if (actor !== me)
    return (
      <Named name={name(actor)} say={due?.cause === "again" && !view.dice ? t.againOf : t.turnOf} />
    );
  return due?.cause === "again" && view.dice
    ? t.yourTurn
    : { roll: t.yourTurn, ...t.causes }[due?.cause ?? "roll"];
}

interface Props {
  controls: Controls;
  seating: Seating;
  children: ComponentChildren;
}

export function Actions({ controls, seating, children }: Props) {
  const frame = controls.playback.frame.value;
  const { view } = frame;
  if (view.actor !== null && view.allowed.some((type) => type === "take" || type === "accept")) {
    return <Offer key={view.version} controls={controls} seating={seating} to={view.actor} />;
  }
  const settled = controls.playback.settled.value;
  if (settled && view.allowed.includes("choose")) return <DoubleChoice controls={controls} />;
  // Only the roll being played is called, so that the opponent's is never taken for one's own.
  const dice = view.result ? null : view.dice;
  const call =
    view.phase === "double" ? t.doubledTo((view.cube?.value ?? 1) * 2) : dice && callOf(dice);
  const moving = Boolean(view.graph);
  const enabled = moving ? controls.mayConfirm() : controls.mayRoll();
  const mayDouble = settled && controls.may("double");
  const go = moving ? t.confirm : t.roll;
  return (
    <div class="table-actions">
      <p class="call">
        {call && <b lang={dice ? "tr" : undefined}>{call}</b>}
        <span>{caption(frame, seating)}</span>
      </p>
      <div class="table-tools">{children}</div>
      {view.seat !== null && (
        <>
          <SecondButton controls={controls} mayDouble={mayDouble} />
          <Button
            class="table-go"
            kind={enabled && settled ? "primary" : "plain"}
            // Roll means more when it gives up a double, so the guard treats it as a new button.
            data-meaning={mayDouble ? t.double : go}
            disabled={!enabled}
            onClick={() => (moving ? controls.confirm() : controls.roll())}
          >
            {go}
          </Button>
        </>
      )}
    </div>
  );
}

/** Double where that is possible, and else Undo. With nothing to undo, real dice can be corrected. */
function SecondButton({ controls, mayDouble }: { controls: Controls; mayDouble: boolean }) {
  const staged = Boolean(controls.turn.value?.steps.value.length);
  if (mayDouble) {
    return (
      <Button key="double" class="table-double" onClick={() => controls.decideCube("double")}>
        {t.double}
      </Button>
    );
  }
  if (!staged && controls.may("correct")) {
    return (
      <Button
        key="correct"
        class="table-undo"
        icon="dice"
        label={t.correctDice}
        onClick={() => (controls.entering.value = "correction")}
      >
        <span>{t.correct}</span>
      </Button>
    );
  }
  return (
    <Button
      key="undo"
      class="table-undo"
      icon="undo"
      label={t.undo}
      disabled={!staged}
      onClick={() => controls.undo()}
    >
      <span>{t.undo}</span>
    </Button>
  );
}
