/** For those who throw their own dice. */

import { useId, useState } from "preact/hooks";
import { Die } from "../board/Dice";
import type { Dice, View } from "../protocol/messages";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import { Named } from "./Named";
import { seatingOf } from "./seating";
import { t } from "./strings";

function Faces(props: { label: string; value: number; onChange(value: number): void }) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend class="field-label faces-label">{props.label}</legend>
      <div class="faces">
        {[1, 2, 3, 4, 5, 6].map((face) => (
          <label key={face}>
            <input
              type="radio"
              name={name}
              aria-label={String(face)}
              checked={face === props.value}
              onChange={() => props.onChange(face)}
            />
            <Die value={face} />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function DiceEntry(props: { view: View; onEnter(dice: Dice): void; onClose(): void }) {
  const { turn } = props.view;
  const { name } = seatingOf(props.view);
  const [first, setFirst] = useState(0);
  const [second, setSecond] = useState(0);
  const opening = turn === null;
  const valid = first && second && !(opening && first === second);
  return (
    <Sheet title={t.enterDice} onClose={props.onClose}>
      <p class="note">{opening ? t.enterOpening : <Named name={name(turn)} say={t.enterFor} />}</p>
      <Faces label={opening ? name(0) : t.firstDie} value={first} onChange={setFirst} />
      <Faces label={opening ? name(1) : t.secondDie} value={second} onChange={setSecond} />
      <Button kind="primary" large disabled={!valid} onClick={() => props.onEnter([first, second])}>
        {t.enter}
      </Button>
    </Sheet>
  );
}
