/** One puzzle: its board, and then the grade of the answer beside the best. */

import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Board, type Hop, Turn } from "../board";
import { t as common } from "../i18n/strings";
import { analysisAddress } from "../library/addresses";
import { call, isRefusal } from "../local";
import { Loading } from "../local/Delay";
import { failureText } from "../local/LocalFailure";
import type { Blunder, Candidate, Choice, Judgement, Posed } from "../protocol/calls";
import { Button, LinkButton } from "../ui/Button";
import { toast } from "../ui/toast";
import { Candidates, CubeVerdict, comparedPlays, GradeTag, standingText } from "./Advice";
import { because, playText, t } from "./strings";
import { checkersIn, hopsOf, playParameter } from "./study";
import { Trouble } from "./Trouble";
import "./study.css";

const CUBE_CHOICES = { double: ["no_double", "double"], take: ["drop", "take"] } as const;
const FACES = [1, 2, 3, 4, 5, 6];

/** How far the player has come with a question. */
export interface Attempt {
  steps: Hop[];
  judgement: Judgement | null;
}

interface Props extends Blunder {
  /** Equities that decide the grade in place of a search: by notation, or `no_double` and `take`. */
  known?: Record<string, number>;
  /** Where the analysis board's back arrow leads. */
  from?: string;
  /** For a screen that keeps the attempt over a reload. */
  attempt?: Attempt;
  onAttempt?(change: Partial<Attempt>): void;
  onAnswer?(judgement: Judgement): unknown;
  onNext?(): void;
  nextLabel?: string;
  /** Called if `position` is not one. */
  onUnreadable?(): void;
  children?: ComponentChildren;
}

export function Question(props: Props) {
  const { position, rules } = props;
  const [posed, setPosed] = useState<Posed | null>(null);
  const [failure, setFailure] = useState<unknown>(null);
  function pose() {
    setFailure(null);
    call("study.pose", { position, rules }).then(setPosed, (thrown) =>
      isRefusal(thrown) && props.onUnreadable ? props.onUnreadable() : setFailure(thrown),
    );
  }
  useEffect(pose, [position, rules]);
  if (posed) return <Asked {...props} posed={posed} />;
  return failure ? <Trouble failure={failure} retry={pose} /> : <Loading words={t.settingUp} />;
}

function Asked(props: Props & { posed: Posed }) {
  const { position, rules, question, known, from, onNext, children } = props;
  const { layout, graph, owed, rungs, has_cube, is_tavla } = props.posed;
  const [checkers, { dice }] = [checkersIn(layout), layout];
  const [own, setOwn] = useState<Attempt>({ steps: [], judgement: null });
  const { steps: begun, judgement } = props.attempt ?? own;
  const onChange = props.onAttempt ?? ((change) => setOwn((now) => ({ ...now, ...change })));
  const turn = useMemo(() => {
    const made = graph && new Turn(graph, owed, checkers, 0);
    made?.stage(begun);
    return made;
  }, [graph]);
  useEffect(() => turn?.steps.subscribe((steps) => onChange({ steps })), [turn]);
  const [busy, setBusy] = useState(false);
  const [picked, pick] = useState<Candidate | null>(null);

  async function answer(choice: Choice, die?: number) {
    if (busy || judgement) return;
    setBusy(true);
    try {
      const steps = hopsOf(turn?.steps.value ?? []);
      const judged = await call(
        "study.answer",
        { position, rules, choice, steps, die, known },
        { engine: true },
      );
      await props.onAnswer?.(judged);
      onChange({ judgement: judged });
    } catch (thrown) {
      toast(failureText(thrown));
    }
    setBusy(false);
  }

  const climbs = rungs.length > 0 && layout.cause === "roll";
  const me = question === "take" ? 1 : 0;
  const shown = picked ?? judgement?.plays[0];
  const [best] = judgement?.reasons.length ? judgement.plays : [];
  const praise = judgement?.grade === "close" ? t.nearly : t.solved;
  const view = {
    ...(me && { far: "1" }),
    ...(judgement?.played && dice && { play: playParameter(judgement.played.steps) }),
  };
  const beaver = question === "take" && layout.beavers ? (["beaver"] as const) : [];
  return (
    <div class="study">
      <div class="study-board">
        <Board
          numbered
          {...checkers}
          near={me}
          turn={judgement || busy ? null : turn}
          dice={dice && { player: 0, values: dice }}
          ladder={{ player: 0, ahead: rungs }}
          cube={has_cube ? layout.cube : null}
          doubled={question === "take" ? me : null}
          arrows={shown?.steps}
          onDice={() => answer("play")}
        />
      </div>
      <div class="stack">
        <div aria-live="polite">
          {judgement ? (
            <p>
              <GradeTag grade={judgement.grade} /> {because(judgement.reasons, is_tavla) || praise}{" "}
              {best && (
                <strong class="study-best">
                  {t.grades.best}: {playText(best)}
                </strong>
              )}
            </p>
          ) : (
            <strong>
              {busy
                ? t.thinking
                : [climbs && t.startsLadder, t.asks[question]].filter(Boolean).join(" ")}
            </strong>
          )}
          {!judgement && <p class="note">{standingText(props.posed, me)}</p>}
          {children}
        </div>
        {judgement ? (
          <>
            {onNext && (
              <Button kind="primary" onClick={onNext}>
                {props.nextLabel ?? t.next}
              </Button>
            )}
            {judgement.cube ? (
              <CubeVerdict
                isTavla={is_tavla}
                cube={judgement.cube}
                answering={question === "take"}
              />
            ) : (
              <Candidates
                plays={comparedPlays(judgement)}
                played={judgement.played}
                shown={shown}
                isTavla={is_tavla}
                onShow={pick}
              />
            )}
            {known && <p class="note">{t.knownNote}</p>}
            <LinkButton to={analysisAddress(position, rules, from, view)} kind="quiet" icon="board">
              {t.analyse}
            </LinkButton>
          </>
        ) : (
          <div class="pair">
            {question === "play" ? (
              <>
                <Button disabled={busy || !turn?.steps.value.length} onClick={() => turn?.undo()}>
                  {t.undo}
                </Button>
                <Button
                  kind="primary"
                  disabled={busy || !turn?.complete.value}
                  onClick={() => answer("play")}
                >
                  {t.confirm}
                </Button>
              </>
            ) : question === "choose" ? (
              FACES.map((die) => (
                <Button key={die} disabled={busy} onClick={() => answer("choose", die)}>
                  {die}-{die}
                </Button>
              ))
            ) : (
              [...CUBE_CHOICES[question], ...beaver].map((choice) => (
                <Button key={choice} disabled={busy} onClick={() => answer(choice)}>
                  {t.choices[choice]}
                </Button>
              ))
            )}
          </div>
        )}
        {layout.game !== "tavla" && (
          <LinkButton to={`rules/${layout.game}`} kind="quiet" icon="book">
            {common.howToPlay}
          </LinkButton>
        )}
      </div>
    </div>
  );
}
