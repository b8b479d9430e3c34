/**
 * Turns what the player does into requests.
 *
 * Nothing is done to a view before it is on screen, and no tap is thrown away for coming early: it
 * hurries the playback and waits for the view that it was meant for.
 */

import { computed, effect, signal, untracked } from "@preact/signals";
import { type Hop, other } from "../board/places";
import { type Step, Turn } from "../board/turn";
import type { Action, ActionType, Dice, View } from "../protocol/messages";
import type { Session } from "../session/types";
import { wasHinted } from "./hinted";
import { type Made, turnKey } from "./pacing";
import { Playback } from "./playback";
import { seatingOf } from "./seating";
import { t } from "./strings";

const LINE_TIME = 2600;
/** Roll takes Confirm's place. For this long, a double tap on one cannot waive the cube. */
const DOUBLE_TAP = 400;

export class Controls {
  readonly playback: Playback;
  /** The view on screen. */
  readonly view = computed(() => this.playback.beat.value.view);
  /** A passing line over the board. */
  readonly line = signal<string | null>(null);
  readonly arrows = signal<readonly Hop[]>([]);
  /** Whether the sheet for real dice is open. */
  readonly entering = signal(false);
  /** May hold a play back, as the tutor does. */
  beforeConfirm: ((steps: Step[]) => Promise<boolean>) | undefined;

  /** Outlives its graph, so that staged steps survive an offer to resign and its refusal. */
  private readonly latest = signal<{ key: string; turn: Turn } | null>(null);
  private readonly wished = signal<{ action: Action; version: number } | null>(null);
  private readonly checking = signal(false);
  private previewed: { key: string; steps: Made } | null = null;
  private early: ((turn: Turn) => void)[] = [];
  private confirmedAt = -Infinity;
  private lineTimer: ReturnType<typeof setTimeout> | undefined;

  /** The turn that can be staged now. */
  readonly turn = computed(() => {
    const [view, latest] = [this.view.value, this.latest.value];
    const open = view.graph && this.playback.settled.value && !this.session.pending.value;
    return open && latest?.key === turnKey(view) ? latest.turn : null;
  });

  /** The steps on top of the view's checkers: replayed, staged here, or staged by the other. */
  readonly made = computed((): Made => {
    const [{ view, steps }, latest] = [this.playback.beat.value, this.latest.value];
    const [key, staged] = [turnKey(view), this.session.staged.value];
    if (steps.length || !view.dice || view.result) return steps;
    if (latest?.key === key) return latest.turn.path.value.map(([s, t, d, hit]) => [s, t, d, hit]);
    if (staged?.version === view.version) this.previewed = { key, steps: staged.steps };
    return this.previewed?.key === key ? this.previewed.steps : steps;
  });

  /** Whether a turn of this seat's is on its way to the screen. */
  readonly expecting = computed(() => {
    const rolling = [this.session.pending.value, this.wished.value?.action].some(
      (action) => action?.type === "roll",
    );
    return rolling || (!this.playback.settled.value && Boolean(this.session.view.value?.graph));
  });

  constructor(
    readonly session: Session,
    first: View,
  ) {
    this.playback = new Playback(first, () => this.made.peek());
  }

  /** Follows the session until the returned function is called. */
  start(): () => void {
    const newest = this.session.view.peek();
    if (newest && newest.version > this.view.peek().version) this.playback.push(newest);
    const stops = [
      this.session.onView((view) => this.playback.push(view)),
      effect(() => this.openTurn()),
      effect(() => this.catchUp()),
      effect(() => this.share()),
      effect(() => this.dropStaleLine()),
      () => this.playback.stop(),
      () => clearTimeout(this.lineTimer),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  /** Whether the newest view allows this, and nothing else has been asked for. */
  may(type: ActionType): boolean {
    const idle = !this.session.pending.value && !this.wished.value;
    return idle && Boolean(this.session.view.value?.allowed.includes(type));
  }

  /** Asks for an action once the newest view is on screen, unless a newer one comes first. */
  act(action: Action): void {
    const version = this.session.view.peek()?.version;
    if (version === undefined || !this.may(action.type)) return;
    this.wished.value = { action, version };
    this.playback.hurry();
  }

  /** Whether Roll does anything. With real dice it also enters the opening throw. */
  mayRoll(): boolean {
    const view = this.session.view.value;
    const opening = view?.terms.dice === "entered" && view.phase === "opening";
    return this.may(opening ? "ready" : "roll");
  }

  roll(): void {
    const slip = this.may("double") && performance.now() - this.confirmedAt < DOUBLE_TAP;
    if (!this.mayRoll() || slip) return;
    if (this.view.peek().terms.dice === "entered") this.entering.value = true;
    else this.act({ type: "roll" });
  }

  enter(dice: Dice): void {
    this.entering.value = false;
    this.act({ type: this.may("roll") ? "roll" : "ready", dice });
  }

  tap(place: number): void {
    this.gesture((turn) => turn.tap(place));
  }

  drag(source: number, target: number): void {
    this.gesture((turn) => turn.drag(source, target));
  }

  undo(): void {
    this.turn.peek()?.undo();
  }

  mayConfirm(): boolean {
    return Boolean(this.turn.value?.complete.value) && !this.checking.value;
  }

  /** A play that the player did not choose is not `checked`. */
  async confirm(checked = true): Promise<void> {
    const turn = this.turn.peek();
    if (turn && !turn.complete.peek()) this.tell(t.dieLeft);
    if (!turn || !this.mayConfirm()) return;
    const steps = turn.steps.peek();
    if (checked && steps.length && this.beforeConfirm) {
      this.checking.value = true;
      const agreed = await this.beforeConfirm(steps).catch(() => true);
      this.checking.value = false;
      if (!agreed || this.turn.peek() !== turn || turn.steps.peek() !== steps) return;
    }
    this.confirmedAt = performance.now();
    const hinted = wasHinted(this.view.peek());
    this.act({ type: "confirm", steps, ...(hinted && { hinted }) });
  }

  tell(line: string | null): void {
    this.line.value = line;
    clearTimeout(this.lineTimer);
    if (line) this.lineTimer = setTimeout(() => this.tell(null), LINE_TIME);
  }

  private gesture(make: (turn: Turn) => void): void {
    const turn = this.turn.peek();
    this.tell(null);
    if (turn) make(turn);
    else if (this.expecting.peek()) this.early.push(make);
    else if (this.playback.settled.peek()) this.tell(this.whyNoTurn());
    this.playback.hurry();
  }

  private whyNoTurn(): string | null {
    const view = this.view.peek();
    const { me } = seatingOf(view);
    if (this.mayRoll()) return t.rollFirst;
    return me !== null && view.actor === other(me) ? t.notYourTurn : null;
  }

  private openTurn(): void {
    const view = this.view.value;
    const { graph, dice, turn: mover } = view;
    const key = turnKey(view);
    if (this.latest.peek()?.key === key) return;
    if (this.arrows.peek().length) this.arrows.value = [];
    if (!graph || !dice || mover === null) return;
    const turn = new Turn(graph, dice, view.sides, mover);
    // After a reload, the play that is still being sent.
    const pending = this.session.pending.peek();
    if (pending?.type === "confirm") turn.stage(pending.steps);
    this.latest.value = { key, turn };
  }

  /** Does what was waiting for the screen. */
  private catchUp(): void {
    const [wish, turn, { version }] = [this.wished.value, this.turn.value, this.view.value];
    const [settled, expecting] = [this.playback.settled.value, this.expecting.value];
    untracked(() => {
      if (wish && settled) {
        this.wished.value = null;
        if (this.stillMeant(wish.action, wish.version)) void this.send(wish.action, version);
      } else if (turn) {
        for (const make of this.early.splice(0)) make(turn);
      } else if (!expecting && !this.view.peek().graph) this.early = [];
    });
  }

  /** An action belongs to the view it was chosen on, but the other's readiness changes nothing. */
  private stillMeant({ type }: Action, version: number): boolean {
    const view = this.view.peek();
    const timeless = ["ready", "rematch", "leave"].includes(type) && view.allowed.includes(type);
    return timeless || view.version === version;
  }

  private async send(action: Action, seen: number): Promise<void> {
    const refused = await this.session.act(action, seen);
    if (!refused || this.session.fault.peek()?.final) return;
    const repeatedOffer = action.type === "resign" && refused.code === "illegal";
    this.tell(repeatedOffer ? t.offeredAlready : t.refused);
  }

  /** A line that says to wait, or to go on, must not outlast the wait. */
  private dropStaleLine(): void {
    const [line, view, turn] = [this.line.value, this.view.value, this.turn.value];
    const over =
      (line === t.notYourTurn && view.actor === seatingOf(view).me) ||
      (line === t.rollFirst && view.dice) ||
      (line === t.dieLeft && turn?.complete.value !== false);
    if (over) this.line.value = null;
  }

  private share(): void {
    const steps = this.turn.value?.steps.value;
    if (steps && this.session.link.value === "live") untracked(() => this.session.stage(steps));
  }
}
