/** A lesson's two kinds of page: the real board beside a few words. Python judges each exercise. */

import { useLayoutEffect, useMemo } from "preact/hooks";
import { Board, type BoardProps, Turn } from "../board";
import { t as common } from "../i18n/strings";
import { call } from "../local";
import type { ExerciseName, Scene } from "../protocol/calls";
import { STARTS } from "../protocol/starts";
import { Button } from "../ui/Button";
import { shortcutOf } from "../ui/shortcuts";
import type { Reading } from "./lessons";
import type { Work } from "./progress";
import { t } from "./strings";
import { words } from "./words";

interface Action {
  label: string;
  onClick(): void;
  disabled?: boolean;
}

export interface PageProps {
  work: Work;
  onWork(work: Work): void;
  previous: Action;
  next: Action;
  onFailure(thrown: unknown): void;
}

interface LayoutProps {
  board: BoardProps;
  text: string;
  tone?: "right" | "wrong";
  previous: Action;
  other?: Action;
  /** It stays one button in one place, so that the focus and the thumb can stay too. */
  main: Action;
}

function Layout({ board, text, tone, previous, other, main }: LayoutProps) {
  const worded = ({ label, ...rest }: Action) => ({ ...rest, children: label });
  return (
    <>
      <div class="lesson-board">
        <Board numbered {...board} />
      </div>
      <p class={`lesson-text lesson-${tone ?? "plain"}`} aria-live="polite">
        {text}
      </p>
      <div class="lesson-buttons">
        <Button kind="plain" icon="back" {...previous} />
        {other && <Button {...worded(other)} />}
        <Button kind="primary" {...worded(main)} />
      </div>
    </>
  );
}

export function ReadingPage(props: PageProps & { page: Reading }) {
  const { page, work, onWork, previous, next } = props;
  const { answer, marks, name, preset = "coffeehouse" } = page;
  const answered = work.tapped !== undefined;
  const found = answered && work.tapped === answer;
  return (
    <Layout
      board={{
        ...STARTS[preset],
        ...marks,
        ...(answer && { onTap: (tapped) => found || onWork({ tapped }) }),
        ...(answer && answered && { highlight: [answer] }),
      }}
      text={found ? t.found : answered ? t.notThere : words.readings[name]}
      tone={found ? "right" : answered ? "wrong" : undefined}
      previous={previous}
      main={{ ...next, disabled: Boolean(answer) && !found }}
    />
  );
}

export function ExercisePage(props: PageProps & { name: ExerciseName; scene: Scene }) {
  const { name, scene, work, onWork, previous, next, onFailure } = props;
  const { graph, dice, solution, ...checkers } = scene;
  const turn = useMemo(() => {
    const resumed = new Turn(graph, dice, checkers, 0);
    resumed.stage(work.steps ?? []);
    return resumed;
  }, [scene]);
  const [steps, { attempt, shown }, said] = [turn.steps.value, work, words.exercises[name]];
  useLayoutEffect(() => onWork({ ...work, steps }), [steps]);

  function confirm() {
    if (!turn.complete.value) return;
    call("learn.judge", { name, steps }).then((verdict) => {
      if (turn.steps.value === steps) onWork({ shown, steps, attempt: verdict });
    }, onFailure);
  }
  function restart(showing: boolean | undefined) {
    turn.stage([]);
    onWork({ shown: showing });
  }
  useLayoutEffect(() => {
    if (attempt) return;
    const undo = () => turn.undo();
    const shortcuts: Record<string, () => void> = { KeyC: confirm, KeyU: undo, Backspace: undo };
    const listener = (event: KeyboardEvent) => shortcuts[shortcutOf(event)]?.();
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });

  const showMe = { label: t.showMe, onClick: () => restart(true) };
  if (attempt) {
    const { solved, points } = attempt;
    const praise = points ? `${t.points(points)} ${said.done}` : said.done;
    return (
      <Layout
        board={{ ...turn.checkers.value, last: { player: 0, steps } }}
        text={solved ? praise : t.missed}
        tone={solved ? "right" : "wrong"}
        previous={previous}
        other={solved ? { label: t.again, onClick: () => restart(false) } : showMe}
        main={solved ? next : { label: common.retry, onClick: () => restart(shown) }}
      />
    );
  }
  const undo = { label: t.undo, onClick: () => turn.undo() };
  return (
    <Layout
      board={{
        ...checkers,
        turn,
        ladder: { player: 0, ahead: scene.rungs },
        onDice: confirm,
        arrows: shown ? solution : [],
      }}
      text={said.task}
      previous={previous}
      other={steps.length ? undo : solution.length ? showMe : undefined}
      main={{ label: t.confirm, onClick: confirm, disabled: !turn.complete.value }}
    />
  );
}
