/** One moment of a review at a time: its board, and the play made beside the best. */

import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../board";
import { isLight } from "../board/Board";
import { analysisAddress } from "../library/addresses";
import { kindName } from "../library/kinds";
import type { Candidate } from "../protocol/calls";
import { ANSWERS, BEAVER_ANSWERS } from "../protocol/kinds";
import { Button, LinkButton } from "../ui/Button";
import { shortcutOf } from "../ui/shortcuts";
import { Candidates, CubeVerdict, comparedPlays, GradeTag } from "./Advice";
import { neighbour } from "./filter";
import { Graph } from "./Graph";
import { studyTools } from "./on-demand";
import { t } from "./review.strings";
import { choiceText, type ReviewProps } from "./Summary";
import { because, t as coach } from "./strings";
import { checkersIn, playParameter } from "./study";
import { worthFor, worthText } from "./worth";
import "./stepper.css";

interface Props extends ReviewProps {
  index: number;
  /** The moments that the arrows step through, and the mistakes among them. */
  steps: number[];
  mistakes: number[];
  /** The review's own, at this moment. */
  address: string;
  onIndex(index: number): void;
}

/** Left and right step through the moves, and with Shift through the mistakes. */
function useArrowKeys({ index, steps, mistakes, onIndex }: Props): void {
  useLayoutEffect(() => {
    const step = (event: KeyboardEvent) => {
      const key = event.target instanceof HTMLSelectElement ? "" : shortcutOf(event);
      if (key !== "ArrowLeft" && key !== "ArrowRight") return;
      event.preventDefault();
      const to = neighbour(event.shiftKey ? mistakes : steps, index, key === "ArrowLeft" ? -1 : 1);
      if (to !== undefined) onIndex(to);
    };
    addEventListener("keydown", step);
    return () => removeEventListener("keydown", step);
  });
}

export function Stepper(props: Props) {
  const { reviewed, names, own, index, steps, mistakes, address, onIndex } = props;
  const { record, moments, judgements, summary, is_tavla } = reviewed;
  const [rolledOut, rollOut] = useState<number | null>(null);
  useArrowKeys(props);
  const [picked, pick] = useState<{ index: number; play: Candidate } | null>(null);
  const [moment, judgement] = [moments[index], judgements[index]];
  if (!moment) return null;

  const toward = (direction: 1 | -1, among: number[]) => {
    const to = neighbour(among, index, direction);
    return { disabled: to === undefined, onClick: () => onIndex(to ?? index) };
  };

  const side = own ?? 0;
  const { player, choice } = moment;
  const answering = ANSWERS.some((each) => each === choice);
  const beavered = BEAVER_ANSWERS.some((each) => each === choice);
  const shown = picked?.index === index ? picked.play : judgement?.played;
  const dice = shown?.die ? [shown.die, shown.die] : moment.dice;
  const left = moment.cause === "inherited" ? moment.owed : undefined;
  const where = t.where(moment.game, moment.turn);
  const heading = `${names[player]} · ${choiceText(moment, judgement)}`;
  const point =
    summary.graph.findLast((each) => (each.moment ?? Infinity) <= index) ?? summary.graph[0];
  const worth = worthText(worthFor(side, point?.worth ?? 0, summary.money), summary.money, false);
  const [game, length] = [record.games[moment.game - 1], record.match_length];
  // A cube decision's kind names an error, which may not have been made.
  const kind = judgement?.cube ? null : summary.kinds[index];
  const compared = judgement ? comparedPlays(judgement) : [];
  const canRollOut = (!!judgement?.cube && !beavered) || (choice === "play" && compared.length > 1);
  const tools = rolledOut === index ? studyTools() : undefined;
  const view = {
    ...(moment.on_roll !== side && { far: "1" }),
    ...(choice === "play" && moment.steps.length && { play: playParameter(moment.steps) }),
  };
  const facts = [
    game && length > 1 && t.score(names.join(` ${game.score.join("–")} `), length),
    game?.crawford && "Crawford",
    moment.cause !== "roll" && coach.causes[moment.cause],
    kind && kindName(kind),
    judgement?.luck && t.rollLuck(worthText(judgement.luck.worth, summary.money)),
  ];
  const remarks = [
    choice === "illegal" && t.illegal,
    choice === "unplayed" && t.unplayed,
    because(judgement?.reasons ?? [], is_tavla),
    judgement?.grade === "close" && t.close,
    moment.hinted && t.hinted,
  ];
  return (
    <>
      <div class="stepper-graph">
        <p class="note stepper-caption">
          <span>{(summary.money ? t.pointsOf : t.chancesOf)(names[side] ?? "")}</span>
          <strong>{worth}</strong>
        </p>
        <Graph {...{ reviewed, side, index, onIndex }} caption={`${where}. ${heading}. ${worth}`} />
      </div>
      <div class="stepper-board">
        <Board
          numbered
          {...checkersIn(moment)}
          near={side}
          mover={player}
          dice={dice && { player, values: dice, left }}
          ladder={{ player, ahead: moment.rungs }}
          cube={moment.cube}
          doubled={answering || beavered ? player : null}
          arrows={shown?.steps ?? (choice === "play" ? moment.steps : [])}
        />
      </div>
      <div class="stepper-buttons">
        <Button icon="previousMistake" label={t.previousMistake} {...toward(-1, mistakes)} />
        <Button kind="plain" icon="back" label={t.previous} {...toward(-1, steps)} />
        <span class="note">{where}</span>
        <Button kind="plain" icon="next" label={t.next} {...toward(1, steps)} />
        <Button icon="nextMistake" label={t.nextMistake} {...toward(1, mistakes)} />
      </div>
      <div class="stepper-detail">
        <div aria-live="polite">
          <p>
            <i class={`stepper-checker checker-${isLight(player, side) ? "light" : "dark"}`} />
            <strong>{heading}</strong> {judgement && <GradeTag grade={judgement.grade} />}
          </p>
          <p>{remarks.filter(Boolean).join(" ")}</p>
          <p class="note">{facts.filter(Boolean).join(" · ")}</p>
        </div>
        {compared.length > 0 && (
          <Candidates
            plays={compared}
            played={judgement?.played}
            shown={shown}
            isTavla={is_tavla}
            onShow={(play) => pick({ index, play })}
          />
        )}
        {judgement?.cube && (
          <CubeVerdict isTavla={is_tavla} cube={judgement.cube} {...{ answering, beavered }} />
        )}
        {tools === null && <p class="problem">{coach.toolsLost}</p>}
        {tools && (
          <tools.Rollout
            key={index}
            atOnce
            position={moment.id}
            rules={moment.rules}
            plays={compared}
            first={compared}
            isTavla={is_tavla}
            onShow={(play) => pick({ index, play })}
          />
        )}
        <div class="actions">
          {canRollOut && rolledOut !== index && (
            <Button kind="quiet" icon="dice" onClick={() => rollOut(index)}>
              {t.rollOut}
            </Button>
          )}
          <LinkButton
            to={analysisAddress(moment.id, moment.rules, address, view)}
            kind="quiet"
            icon="board"
          >
            {coach.analyse}
          </LinkButton>
        </div>
      </div>
    </>
  );
}
