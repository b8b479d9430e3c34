/** Shows the session's views in order, each beat for long enough to be seen. None is reordered. */

import { batch, type Signal, signal } from "@preact/signals";
import { tempo } from "../board/tempo";
import type { View } from "../protocol/messages";
import { type Beat, beatsBetween, type Made } from "./pacing";

/** The longest hold once the player has shown that they are waiting. */
const HURRIED = 90;
/** Beyond these many unshown views, as behind two bots that never pause: hurry, then skip. */
const BEHIND = 4;
const HOPELESS = 16;

/** What must be read stays long enough to be, even with animation off. */
export const readingTime = (milliseconds: number) => milliseconds * Math.max(tempo.peek(), 0.5);

export class Playback {
  readonly beat: Signal<Beat>;
  /** Whether the board shows the newest view, so that it can be acted on. */
  readonly settled = signal(true);

  private views: View[] = [];
  private beats: Beat[] = [];
  private hurried = false;
  private shownAt = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `made` gives the steps that the board shows on top of the current beat's view. */
  constructor(
    first: View,
    private readonly made: () => Made,
  ) {
    this.beat = signal({ view: first, steps: [], cues: [], hold: 0 });
    // The table may open just after the opening throw. It is still news until someone has moved.
    if (!first.turns && !first.result && first.turn !== null) {
      this.beats = beatsBetween({ ...first, turn: null, dice: null }, first, []);
      this.advance();
    }
  }

  push(view: View): void {
    this.views.push(view);
    if (this.views.length > HOPELESS) this.views = this.views.slice(-2);
    if (this.views.length > BEHIND) this.hurried = true;
    batch(() => {
      this.settled.value = false;
      this.advance();
    });
  }

  hurry(): void {
    if (this.settled.peek()) return;
    this.hurried = true;
    this.advance();
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private hold(): number {
    const { hold, dead, opening } = this.beat.peek();
    const time = dead || opening !== undefined ? readingTime(hold) : hold * tempo.peek();
    return this.hurried ? Math.min(time, HURRIED) : time;
  }

  private advance(): void {
    clearTimeout(this.timer);
    const wait = this.shownAt + this.hold() - performance.now();
    if (wait > 0) {
      this.timer = setTimeout(() => this.advance(), wait);
      return;
    }
    const view = this.beats.length ? undefined : this.views.shift();
    if (view) this.beats = beatsBetween(this.beat.peek().view, view, this.made());
    const beat = this.beats.shift();
    if (!beat) return;
    const more = this.beats.length + this.views.length > 0;
    this.shownAt = performance.now();
    if (more) this.timer = setTimeout(() => this.advance());
    else this.hurried = false;
    batch(() => {
      this.beat.value = beat;
      this.settled.value = !more;
    });
  }
}
