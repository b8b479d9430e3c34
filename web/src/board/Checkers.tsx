/** The checkers. Each always keeps its element, so a change of place is a CSS transition. */

import type { ReadonlySignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import "./checkers.css";
import type { Spot } from "./geometry";
import type { Grip } from "./gestures";
import type { Viewpoint } from "./Marks";
import { BAR, countsOf, isPinned, OFF, pins, restacked, type Stacks, WAITING } from "./places";

/** Taller stacks are hard to count by eye, so their top checker says how many there are. */
export const COUNTABLE = 5;

export const placed = ({ x, y }: Spot) => ({
  transform: `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px)`,
});

interface Props extends Viewpoint {
  light: boolean;
  /** Places whose top checker can move. */
  movable: ReadonlySet<number>;
  chosen: number | null;
  /** The places where this player's last play landed, once for each checker. */
  landed: readonly number[];
  grip: ReadonlySignal<Grip | null> | null;
}

export function Side(props: Props) {
  const { geometry, checkers, player, near, light, movable, chosen, landed, grip } = props;
  const stacks = useRef<Stacks>([]);
  const travelling = useRef<number[]>([]);
  const before = stacks.current;
  stacks.current = restacked(before, countsOf(checkers, player));
  const arrived = stacks.current.flatMap((stack, place) => stack.slice(before[place]?.length));
  if (arrived.length) travelling.current = arrived;
  const held = grip?.value;
  const byName = [];
  for (const [place, stack] of stacks.current.entries()) {
    const fresh = landed.filter((each) => each === place).length;
    const [pinned, pinning] = [isPinned(checkers, player, place), pins(checkers, player, place)];
    for (const [index, name] of stack.entries()) {
      const top = index === stack.length - 1 && place !== OFF;
      const carried = top && held?.source === place ? held.spot : null;
      const ringed = top && movable.has(place);
      const looks = [
        "checker",
        light ? "checker-light" : "checker-dark",
        place === OFF && "checker-off",
        place === BAR && "checker-hit",
        pinned && "checker-pinned",
        ringed && "checker-movable",
        top && place === chosen && "checker-chosen",
        carried && "checker-carried",
        place !== OFF && !ringed && index >= stack.length - fresh && "checker-landed",
      ];
      const spot = carried ?? geometry.checkerSpot(near, place, index, stack.length, pinning);
      const counted = top && stack.length > (place >= BAR ? 2 : COUNTABLE);
      // Checkers that are on their way pass over those that lie still.
      const raised = travelling.current.includes(name) || place === WAITING;
      const level = carried ? 60 : pinned ? 0 : index + (raised ? 21 : 1);
      byName[name] = (
        <div
          key={name}
          class={looks.filter(Boolean).join(" ")}
          style={{ ...placed(spot), zIndex: level }}
        >
          <i>{counted && !carried && <b data-count={stack.length} />}</i>
        </div>
      );
    }
  }
  return <>{byName}</>;
}
