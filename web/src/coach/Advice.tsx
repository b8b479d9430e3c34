/** The engine's opinion of one position: its ranked plays, or its cube action. */

import { gameName, rulesName } from "../i18n/names";
import { decimal, percent } from "../i18n/numbers";
import type { Candidate, CubeAdvice, Grade, Judgement, Odds } from "../protocol/calls";
import { marsWord, playText, t } from "./strings";
import type { Study } from "./study";
import "./advice.css";

const ALTERNATIVES = 3;

export function oddsText(odds: Odds, isTavla: boolean): string {
  const { win, win_mars, lose_mars, points, drawn, may_draw } = odds;
  if (drawn) return t.draws;
  if (points !== undefined) return t.pointOdds(percent(win, 1), decimal(points, 2, true));
  const wins = may_draw ? t.withDraws(percent(win, 1)) : percent(win, 1);
  return t.odds(wins, percent(win_mars, 1), percent(lose_mars, 1), marsWord(isTavla));
}

export function cubeAction(cube: CubeAdvice): string {
  if (cube.should_double) return cube.should_take ? t.doubleTake : t.doubleDrop;
  if (cube.should_beaver) return t.noDoubleBeaver;
  return cube.too_good ? t.tooGood : t.choices.no_double;
}

export function cubeAnswer({ should_take, should_beaver }: CubeAdvice): string {
  return t.choices[should_beaver ? "beaver" : should_take ? "take" : "drop"];
}

export function beaverAnswer({ should_take_beaver }: CubeAdvice): string {
  return t.choices[should_take_beaver === false ? "drop_beaver" : "take_beaver"];
}

/** Play that is not to a score. Only players of the cube games call it money. */
export const openPlay = (hasCube: boolean) => (hasCube ? t.money : t.forPoints);

/** The score as `player` sees it, and the rules. */
export function standingText(
  { layout, rules, has_cube }: Pick<Study, "layout" | "rules" | "has_cube">,
  player: 0 | 1,
): string {
  const { score, length, crawford, jacoby, beavers, game, cause } = layout;
  const standing = length
    ? t.standing(score[player], score[player ? 0 : 1], length)
    : openPlay(has_cube);
  const rotating = rules.startsWith("tavli") && gameName(game);
  const money = [jacoby && t.jacoby, beavers && t.beavers];
  const due = cause !== "roll" && t.causes[cause];
  return [standing, crawford && "Crawford", ...money, rulesName(rules), rotating, due]
    .filter(Boolean)
    .join(" · ");
}

export function GradeTag({ grade }: { grade: Grade }) {
  return <span class={`grade grade-${grade}`}>{t.grades[grade]}</span>;
}

/** The best few plays, with the play made among them or after them. */
export function comparedPlays({ plays, played }: Judgement): Candidate[] {
  // After a second look, only the plays searched as deeply can be compared.
  const best = plays.filter(({ depth }) => depth === plays[0]?.depth).slice(0, ALTERNATIVES);
  if (!played) return best;
  const listed = best.map((each) => (each.result === played.result ? played : each));
  return listed.includes(played) ? listed : [...listed, played];
}

interface Props {
  plays: Candidate[];
  played?: Candidate | null;
  /** The one whose arrows are on the board. */
  shown?: Candidate | null;
  isTavla: boolean;
  onShow(play: Candidate): void;
}

export function Candidates({ plays, played, shown, isTavla, onShow }: Props) {
  return (
    <>
      <ol class="rows candidates">
        {plays.map((play, rank) => (
          <li key={play.result}>
            <button
              type="button"
              class="row candidate"
              aria-pressed={play.result === shown?.result}
              onClick={() => onShow(play)}
            >
              <strong>
                {playText(play) || t.noPlay}{" "}
                {play === played && <span class="grade">{t.played}</span>}
              </strong>
              <span class="note">{decimal(play.equity, 3, true)}</span>
              <span class={rank ? "equity" : "equity grade-best"}>
                {rank ? decimal(-play.loss, 3, true) : t.grades.best}
              </span>
              <span class="note candidate-odds">{oddsText(play.odds, isTavla)}</span>
            </button>
          </li>
        ))}
      </ol>
      {shown?.odds.points !== undefined && <p class="note">{t.scaled}</p>}
    </>
  );
}

interface VerdictProps {
  cube: CubeAdvice;
  isTavla: boolean;
  answering?: boolean;
  /** The doubler answers a beaver. Equities are then in units of the cube as it was offered. */
  beavered?: boolean;
}

/** Before the roll: the chances and, where the cube can be turned, what to do with it. */
export function CubeVerdict({ cube, isTavla, answering, beavered }: VerdictProps) {
  const verdict = beavered ? beaverAnswer : answering ? cubeAnswer : cubeAction;
  const equities = beavered
    ? ([
        [t.choices.take_beaver, cube.take],
        [t.choices.drop_beaver, -cube.drop],
      ] as const)
    : ([
        [t.choices.no_double, cube.no_double],
        [t.doubleTake, cube.take],
        [t.doubleDrop, cube.drop],
        ...(cube.should_beaver ? [[t.doubleBeaver, cube.beaver ?? 0] as const] : []),
      ] as const);
  if (!cube.can_double) {
    return (
      <p class="card cube-verdict">
        <strong>{t.equityOf(decimal(cube.no_double, 3, true))}</strong>
        {oddsText(cube.odds, isTavla)}
      </p>
    );
  }
  return (
    <div class="card cube-verdict">
      <strong>
        {t.grades.best}: {verdict(cube)}
      </strong>
      <dl class="ledger">
        {equities.map(([name, equity]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{decimal(equity, 3, true)}</dd>
          </div>
        ))}
      </dl>
      <p class="note">
        {oddsText(cube.odds, isTavla)}. {t.doublersFigures}
      </p>
    </div>
  );
}
