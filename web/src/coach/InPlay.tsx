/** Hints and the tutor. Only a match on this device is given them. */

import { effect, type Signal, useSignal } from "@preact/signals";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { decimal, percent } from "../i18n/numbers";
import { t as common } from "../i18n/strings";
import { call } from "../local";
import { Loading } from "../local/Delay";
import { failureText } from "../local/LocalFailure";
import { engineReady, loadEngine } from "../local/loading";
import { t as device } from "../local/strings";
import { preferences } from "../preferences";
import type { Advice, Choice, Judgement, Odds } from "../protocol/calls";
import { DEPTH } from "../protocol/coach";
import type { View } from "../protocol/messages";
import { asksQuestion } from "../table/questions";
import type { TableHandle, TableProps } from "../table/Table";
import { Button } from "../ui/Button";
import { beaverAnswer, cubeAction, cubeAnswer, oddsText } from "./Advice";
import { ENGINE } from "./answers";
import { because, marsWord, playText, t } from "./strings";
import { type Hops, hopsOf } from "./study";
import "./hint.css";
import "./tutor.css";

const HINTED_PLAYS = 4;
/** How long a play waits for the tutor's download before the player may go on without it. */
const TUTOR_WAIT_MS = 800;

interface Objection {
  judgement: Judgement;
  /** The words for going ahead with a cube decision. Null for a play. */
  insist: string | null;
  /** With true, the choice goes ahead. */
  answer(agreed: boolean): void;
}

const Busy = () => <Loading words={engineReady.value ? t.thinking : device.coachLoading} />;

async function asked(view: View) {
  loadEngine(view.terms.rules.name);
  const position = await call(view.beavered ? "files.before_beaver" : "files.position", {
    view: { ...view, graph: null },
  });
  return { position, rules: view.terms.rules.name };
}

const isTavla = (table: TableHandle) => table.view.value.terms.rules.reroll_opening;

function chances(odds: Odds, table: TableHandle): string {
  const { win, win_mars, points, drawn, may_draw } = odds;
  if (drawn || may_draw || points !== undefined) return oddsText(odds, isTavla(table));
  return t.shortOdds(percent(win), percent(win_mars), marsWord(isTavla(table)));
}

function reversed({ win, win_mars, lose_mars }: Odds): Odds {
  return { win: 1 - win, win_mars: lose_mars, lose_mars: win_mars };
}

/** Numbers the points for as long as the calling component speaks of them. */
function useNumberedPoints({ numbered }: TableHandle): void {
  useEffect(() => {
    numbered.value = true;
    return () => {
      numbered.value = false;
    };
  }, [numbered]);
}

/** Lies over the table's buttons, so that the whole board stays in sight. */
function HintPanel({ table, onClose }: { table: TableHandle; onClose(): void }) {
  const [advice, setAdvice] = useState<Advice | null>(null);
  const [rank, setRank] = useState(0);
  const play = advice?.plays[rank];
  useNumberedPoints(table);

  useEffect(() => {
    let open = true;
    table.stage([]);
    table.markHinted();
    asked(table.view.peek())
      .then((about) => call("review.hint", { ...about, depth: DEPTH, top: HINTED_PLAYS }, ENGINE))
      .then(setAdvice, (thrown) => {
        if (!open) return;
        table.tell(failureText(thrown));
        onClose();
      });
    const stop = table.steps.subscribe((steps) => steps.length && onClose());
    return () => {
      open = false;
      stop();
    };
  }, []);
  useEffect(() => {
    table.arrows.value = play?.steps ?? [];
    return () => {
      table.arrows.value = [];
    };
  }, [play]);

  const cube = advice?.cube;
  const { phase, beavered } = table.view.value;
  const answering = phase === "double" && !beavered;
  const verdict = beavered ? beaverAnswer : answering ? cubeAnswer : cubeAction;
  const odds = play?.odds ?? (cube && (answering ? reversed(cube.odds) : cube.odds));
  const count = advice?.plays.length ?? 0;
  return (
    <section class="hint" aria-label={t.hint}>
      <p aria-live="polite">
        <strong>{play ? playText(play) : cube ? verdict(cube) : <Busy />}</strong>
        {play && <span class="note"> {rank ? decimal(-play.loss, 3, true) : t.grades.best}</span>}
        <span class="note hint-odds">{odds && chances(odds, table)}</span>
      </p>
      {play && (
        <>
          <Button
            title={t.nextPlay}
            disabled={count < 2}
            onClick={() => setRank((rank + 1) % count)}
          >
            {t.rank(rank + 1, count)} ›
          </Button>
          <Button
            kind="primary"
            onClick={() => (play.die ? table.choose(play.die) : table.stage(play.steps))}
          >
            {t.playIt}
          </Button>
        </>
      )}
      <Button icon="close" label={common.close} onClick={onClose} />
    </section>
  );
}

/** The version of the view that a hint was asked on. The hint closes when the view changes. */
type HintedAt = Signal<number>;

function Tools({ table, hintedAt }: { table: TableHandle; hintedAt: HintedAt }) {
  const view = table.view.value;
  const hasChoice = view.graph
    ? !view.graph.forced
    : view.allowed.some((each) => ["double", "take", "choose"].includes(each));
  return (
    <>
      {preferences.hints.value && (
        <Button
          icon="hint"
          label={t.hint}
          disabled={!hasChoice}
          onClick={() => (hintedAt.value = view.version)}
        />
      )}
      {hintedAt.value === view.version && !asksQuestion(view) && (
        <HintPanel table={table} onClose={() => (hintedAt.value = 0)} />
      )}
    </>
  );
}

function Tutor(props: { table: TableHandle; objection: Objection; hintedAt: HintedAt }) {
  const { table, objection, hintedAt } = props;
  const { judgement, insist, answer } = objection;
  const id = useId();
  const heading = useRef<HTMLHeadingElement>(null);
  useNumberedPoints(table);
  useLayoutEffect(() => {
    heading.current?.focus();
    const [judged, { version }] = [table.steps.peek(), table.view.peek()];
    // Taking any step back, by a button here or by a key, withdraws the choice. So does resigning.
    return effect(() => {
      if (table.view.value.version !== version) answer(false);
      else if (table.steps.value !== judged) withdraw();
    });
  }, []);

  function withdraw() {
    table.markHinted();
    answer(false);
  }
  function takeBack(showBest: boolean) {
    if (insist) withdraw();
    else table.stage([]);
    if (showBest) hintedAt.value = table.view.peek().version;
  }
  return (
    <section class="tutor-panel" role="dialog" aria-labelledby={id}>
      <h2 id={id} ref={heading} tabIndex={-1}>
        {t.tutor}
      </h2>
      <p>
        {because(judgement.reasons, isTavla(table))}{" "}
        {(insist ? t.tutorCubeCost : t.tutorCost)(decimal(judgement.loss.equity, 2))}
      </p>
      <Button onClick={() => answer(true)}>{insist ?? t.playAnyway}</Button>
      <Button onClick={() => takeBack(true)}>{t.showBest}</Button>
      <Button kind="primary" onClick={() => takeBack(false)}>
        {common.retry}
      </Button>
    </section>
  );
}

function AbsentTutor({ table, onSkip }: { table: TableHandle; onSkip(): void }) {
  useLayoutEffect(() => {
    const judged = table.steps.peek();
    return table.steps.subscribe((steps) => steps !== judged && onSkip());
  }, []);
  return (
    <section class="tutor-panel">
      <p role="status">
        <Busy />
      </p>
      {table.steps.value.length > 0 && (
        <Button onClick={() => table.stage([])}>{common.back}</Button>
      )}
      <Button kind="primary" onClick={onSkip}>
        {t.playAnyway}
      </Button>
    </section>
  );
}

async function blunderIn(view: View, choice: Choice, steps: Hops): Promise<Judgement | null> {
  const about = { ...(await asked(view)), choice, steps };
  // A shallow search clears most choices, which keeps the game's pace.
  const glance = await call("review.tutor", { ...about, depth: choice === "play" ? 0 : 1 }, ENGINE);
  if (glance.grade !== "mistake" && glance.grade !== "blunder") return null;
  const judgement = await call("review.tutor", { ...about, depth: DEPTH }, ENGINE);
  return judgement.grade === "blunder" ? judgement : null;
}

export function useCoach(): Pick<TableProps, "tools" | "panel" | "beforeConfirm" | "beforeCube"> {
  const hintedAt = useSignal(0);
  const objection = useSignal<Objection | null>(null);
  const skip = useSignal<(() => void) | null>(null);

  function unlessSkipped(judging: Promise<Judgement | null>): Promise<Judgement | null> {
    let timer: ReturnType<typeof setTimeout>;
    const skipped = new Promise<null>((resolve) => {
      const offer = () => (skip.value = engineReady.peek() ? null : () => resolve(null));
      timer = setTimeout(offer, TUTOR_WAIT_MS);
    });
    return Promise.race([judging, skipped]).finally(() => {
      clearTimeout(timer);
      skip.value = null;
    });
  }

  async function agreed(table: TableHandle, choice: Choice, insist: string | null) {
    const [view, steps] = [table.view.peek(), table.steps.peek()];
    if (view.graph?.forced) return true;
    const judgement = await unlessSkipped(blunderIn(view, choice, hopsOf(steps)));
    if (!judgement) return true;
    if (table.view.peek().version !== view.version || table.steps.peek() !== steps) return false;
    const goesAhead = await new Promise<boolean>((answer) => {
      objection.value = { judgement, insist, answer };
    });
    objection.value = null;
    return goesAhead;
  }
  const tutor: Pick<TableProps, "beforeConfirm" | "beforeCube"> = {
    beforeConfirm: (table) => agreed(table, "play", null),
    beforeCube(table, action) {
      const choice = action === "roll" ? "no_double" : action;
      const answer = choice === "drop" ? "drop_beaver" : "take_beaver";
      return agreed(table, table.view.peek().beavered ? answer : choice, t.anyway[choice]);
    },
  };
  return {
    tools: (table) => <Tools table={table} hintedAt={hintedAt} />,
    panel(table) {
      if (objection.value)
        return <Tutor table={table} objection={objection.value} hintedAt={hintedAt} />;
      if (skip.value) return <AbsentTutor table={table} onSkip={skip.value} />;
      // Beside a question the tools are in the corner, where a hint has no room.
      const view = table.view.value;
      const hinted = hintedAt.value === view.version && asksQuestion(view);
      return hinted && <HintPanel table={table} onClose={() => (hintedAt.value = 0)} />;
    },
    ...(preferences.tutor.value && tutor),
  };
}
