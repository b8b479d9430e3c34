/**
 * Turns pointers into taps and drags. Each finger is followed by itself, since two thumbs overlap
 * in fast play, and a press that smears a little is still a tap.
 */

import { signal } from "@preact/signals";
import type { Spot } from "./geometry";

/** A place being pressed, and where its checker has been carried to, if anywhere. */
export interface Grip {
  source: number;
  spot: Spot | null;
}

export interface Surface {
  /** How far a finger may slip before it is dragging. */
  slop: number;
  placeAt(spot: Spot): number | null;
  canLift(place: number): boolean;
  tap(place: number): void;
  drag(source: number, target: number): void;
}

interface Press {
  source: number;
  start: Spot;
  dragging: boolean;
  /** Whether it has been over another place. Coming back then puts the checker down. */
  strayed: boolean;
}

/** A press shorter than this is only a tap, and is not worth a flash of its checker's targets. */
const HOLD = 120;

export class Gestures {
  readonly grip = signal<Grip | null>(null);
  private readonly presses = new Map<number, Press>();

  constructor(private readonly surface: () => Surface) {}

  down(pointer: number, source: number, start: Spot): void {
    const press = { source, start, dragging: false, strayed: false };
    this.presses.set(pointer, press);
    setTimeout(() => {
      const held = this.presses.get(pointer) === press && !press.dragging;
      if (held && this.surface().canLift(source)) this.grip.value = { source, spot: null };
    }, HOLD);
  }

  move(pointer: number, spot: Spot): void {
    const [press, surface] = [this.presses.get(pointer), this.surface()];
    if (!press) return;
    press.dragging ||= Math.hypot(spot.x - press.start.x, spot.y - press.start.y) > surface.slop;
    if (!press.dragging) return;
    press.strayed ||= surface.placeAt(spot) !== press.source;
    if (surface.canLift(press.source)) this.grip.value = { source: press.source, spot };
  }

  up(pointer: number, spot: Spot): void {
    this.move(pointer, spot);
    const [press, surface] = [this.presses.get(pointer), this.surface()];
    this.cancel(pointer);
    if (!press) return;
    const target = surface.placeAt(spot);
    if (!press.strayed) surface.tap(press.source);
    else if (target !== null && target !== press.source && surface.canLift(press.source)) {
      surface.drag(press.source, target);
    }
  }

  cancel(pointer: number): void {
    if (this.presses.get(pointer)?.source === this.grip.peek()?.source) this.grip.value = null;
    this.presses.delete(pointer);
  }

  /** The board has changed shape under the fingers. */
  drop(): void {
    for (const pointer of [...this.presses.keys()]) this.cancel(pointer);
  }
}
