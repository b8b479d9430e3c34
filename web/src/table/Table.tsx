/** The match screen, for every mode and for spectators. Other features add to it through slots. */

import { computed, type ReadonlySignal, type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Board } from "../board/Board";
import { checkersOf, type Hop } from "../board/places";
import type { Step } from "../board/turn";
import type { AllDoubles } from "../company/DoublesGap";
import { useEndings } from "../company/Ending";
import { keepAwake } from "../offline/wake-lock";
import { preferences } from "../preferences";
import type { Player, View } from "../protocol/messages";
import type { Session } from "../session/types";
import { wakeSound } from "../sound";
import { Button } from "../ui/Button";
import { useTitle } from "../ui/Page";
import { Actions } from "./Actions";
import { startAutoplay } from "./autoplay";
import { type Remark, startCommentary } from "./commentary";
import { Controls, type CubeAction } from "./controls";
import { DiceEntry } from "./DiceEntry";
import { markHinted } from "./hinted";
import { wasIntroduced } from "./introduced";
import { startKeys } from "./keys";
import { MatchMenu, type MenuPage } from "./MatchMenu";
import { Plays } from "./Plays";
import { withSteps } from "./pacing";
import { asksQuestion } from "./questions";
import { Result } from "./Result";
import { Scoreboard } from "./Scoreboard";
import { lineOf, throwsOf } from "./scene";
import { seatingOf } from "./seating";
import { t } from "./strings";
import { awaitsStart, Waiting } from "./Waiting";
import "./sheets.css";
import "./strips.css";
import "./table.css";
import "./result.css";

/** What a slot can see and do. */
export interface TableHandle {
  /** The view on screen, which may be behind the session's. */
  view: ReadonlySignal<View>;
  /** The steps staged so far. */
  steps: ReadonlySignal<Step[]>;
  /** In the mover's numbering, drawn from the board as it stands. Cleared when the turn ends. */
  arrows: Signal<readonly Hop[]>;
  /** Numbers the points whatever the preference, for as long as words refer to them. */
  numbered: Signal<boolean>;
  /** Replaces the staged steps. False if they are not legal now. */
  stage(steps: readonly Hop[]): boolean;
  /** Names the double to be played. */
  choose(die: number): void;
  /** Marks this turn's play as hinted in the record. */
  markHinted(): void;
  /** Shows a passing line over the board. */
  tell(line: string): void;
  closeMenu(): void;
}

type Slot = (table: TableHandle) => ComponentChildren;

export interface TableProps {
  /** Its view must have arrived. */
  session: Session;
  onExit(): void;
  /** What becomes of the match after Main menu. A match on this device is said to be kept. */
  exitNote?: string;
  /** A line or two, such as trouble with the link, shown where it covers no name or clock. */
  notice?: ComponentChildren;
  /** Something small, beside the menu button. */
  status?: ComponentChildren;
  /** Something small, beside a player's name. */
  badge?(player: Player): ComponentChildren;
  /** Takes the place of a player's running clock. */
  clock?(player: Player): ComponentChildren;
  /** Makes every forced play for the player, as quick play does. */
  playsForced?: boolean;
  /** False offers no rematch. */
  rematch?: boolean;
  /** Icon buttons, beside Undo. */
  tools?: Slot;
  /** Takes the place of the turn's buttons, unless it is null. The board shrinks to stay whole. */
  panel?: Slot;
  /** Takes the place of the turn's buttons, and no more room, unless it is null. */
  idle?: Slot;
  /** Buttons for the match menu, under Share and save. */
  menu?: Slot;
  /** Buttons for the match menu, beside Resign. */
  leaving?: Slot;
  /** Buttons for the result of a game. */
  result?: Slot;
  /** For the tally: the doubles of earlier matches. */
  allDoubles?(): Promise<AllDoubles>;
  /** Resolves to false to hold the play back. */
  beforeConfirm?(table: TableHandle, steps: Step[]): Promise<boolean>;
  /** Likewise for a decision about the cube. A roll is one only where it gives up a double. */
  beforeCube?(table: TableHandle, action: CubeAction): Promise<boolean>;
}

export function Table(props: TableProps) {
  const { session } = props;
  const arrived = session.view.value !== null;
  const controls = useMemo(() => {
    const first = session.view.peek();
    return arrived && first ? new Controls(session, first) : null;
  }, [session, arrived]);
  return controls && <Seated {...props} controls={controls} />;
}

function Seated({ controls, ...props }: TableProps & { controls: Controls }) {
  const root = useRef<HTMLElement>(null);
  const page = useSignal<MenuPage>(null);
  const remarks = useSignal<readonly Remark[]>([]);
  const numbered = useSignal(false);
  const handle = useMemo(
    (): TableHandle => ({
      view: controls.view,
      steps: computed(() => controls.turn.value?.steps.value ?? []),
      arrows: controls.arrows,
      numbered,
      stage: (steps) => controls.turn.peek()?.stage(steps) ?? false,
      choose: (die) => controls.choose(die),
      markHinted: () => markHinted(controls.view.peek()),
      tell: (line) => controls.tell(line),
      closeMenu() {
        page.value = null;
      },
    }),
    [controls, page, numbered],
  );
  const { beforeConfirm, beforeCube } = props;
  controls.beforeConfirm = beforeConfirm && ((steps) => beforeConfirm(handle, steps));
  controls.beforeCube = beforeCube && ((action) => beforeCube(handle, action));
  controls.playsForced = Boolean(props.playsForced);

  useLayoutEffect(() => {
    const stops = [
      controls.start(),
      startAutoplay(controls),
      startCommentary(controls, remarks),
      startKeys(controls, root.current ?? document.body),
      wakeSound(),
      keepAwake(),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [controls, remarks]);

  const frame = controls.playback.frame.value;
  const { view } = frame;
  const [turn, made] = [controls.turn.value, controls.made.value];
  const newest = props.session.view.value ?? view;
  const seating = seatingOf(view);
  const shown = withSteps(view, made);
  const [thrown, throwKey] = throwsOf(frame, made);
  const settled = controls.playback.settled.value;
  const roller = settled && controls.mayRoll() ? view.turn : null;
  // Before an extra roll, the cup takes the place of the same player's last dice.
  const throws = thrown.filter(({ player }) => player !== roller);
  if (roller !== null) throws.push({ player: roller, values: [] });
  const last = view.plays.at(-1);
  const marked =
    last?.player !== seating.me && (view.graph ? last?.player !== view.turn : !made.length);
  const title = t.title(seating.name(0), seating.name(1));
  useTitle(title);
  useEndings();
  const quick = preferences.quickPlay.value;
  const untouched = turn && !controls.racing.value && !made.length && !turn.complete.value;
  const waiting = settled && awaitsStart(newest);
  const panel = props.panel?.(handle);
  const idle = props.idle?.(handle);
  const { notice, onExit } = props;

  return (
    <main
      ref={root}
      class={panel ? "table table-with-panel" : "table"}
      data-phase={settled ? view.phase : "playback"}
      data-facing={
        seating.facing
          ? view.actor === 1 && frame.opening === undefined
            ? "far"
            : "near"
          : undefined
      }
    >
      <h1 class="visually-hidden">{title}</h1>
      <div class="table-head">
        <Scoreboard
          {...{ controls, seating }}
          pips={shown.pips}
          badge={props.badge}
          clock={props.clock}
        />
        <div class="table-corner">
          {props.status}
          {!panel && asksQuestion(view) && props.tools?.(handle)}
          <Button icon="menu" label={t.matchMenu} onClick={() => (page.value = "menu")} />
        </div>
      </div>
      <div class="table-board">
        <Board
          {...{ ...checkersOf(shown), turn, throwKey }}
          ladder={view.due}
          near={seating.near}
          owner={seating.owner}
          mover={seating.reader}
          dice={throws}
          cube={view.cube}
          doubled={view.phase === "double" ? view.actor : null}
          last={marked ? last : null}
          arrows={controls.arrows.value}
          numbered={numbered.value || undefined}
          oneTap={quick}
          line={view.result || waiting ? null : notice || lineOf(controls)}
          tip={untouched && !quick && !wasIntroduced("taps") ? t.tip : null}
          button={
            view.race &&
            view.seat !== null &&
            !view.result &&
            !view.offer &&
            view.phase !== "double" &&
            !view.sealed && <RaceButton controls={controls} />
          }
          onTouch={() => controls.touched()}
          onInterrupt={controls.racing.value ? () => controls.touched() : null}
          onDice={() => (turn ? controls.confirm() : controls.roll())}
        >
          {view.result && (
            <Result {...{ controls, seating, notice, onExit }} rematch={props.rematch}>
              {props.result?.(handle)}
            </Result>
          )}
          {waiting && <Waiting view={newest} {...{ notice, onExit }} />}
        </Board>
      </div>
      {panel || idle ? (
        <div class={panel ? "table-actions table-panel" : "table-actions"}>{panel || idle}</div>
      ) : (
        <Actions controls={controls} seating={seating}>
          {props.tools?.(handle)}
        </Actions>
      )}
      <Plays view={view} owner={seating.owner} />
      <Log remarks={remarks} />
      {page.value && (
        <MatchMenu
          {...{ controls, page, onExit }}
          exitNote={props.exitNote}
          allDoubles={props.allDoubles}
          sharing={props.menu?.(handle)}
          leaving={props.leaving?.(handle)}
        />
      )}
      {controls.entering.value && (
        <DiceEntry
          view={newest}
          correcting={controls.entering.value === "correction"}
          onEnter={(dice) => controls.enter(dice)}
          onClose={() => (controls.entering.value = null)}
        />
      )}
    </main>
  );
}

/** Turns follow each other quickly in a race, and none of them may swallow a tap on Stop. */
function RaceButton({ controls: { racing } }: { controls: Controls }) {
  return (
    <button
      type="button"
      class="table-race"
      data-apart
      onClick={() => (racing.value = !racing.value)}
    >
      {racing.value ? t.stopRace : t.playRace}
    </button>
  );
}

function Log({ remarks }: { remarks: ReadonlySignal<readonly Remark[]> }) {
  return (
    <div class="visually-hidden" role="log" aria-live="polite" aria-label={t.plays}>
      {remarks.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
