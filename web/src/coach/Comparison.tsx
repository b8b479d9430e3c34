/** Two plays of one roll side by side: the boards that they leave, their figures and the replies. */

import { useState } from "preact/hooks";
import { Board } from "../board";
import { decimal, percent } from "../i18n/numbers";
import { call } from "../local";
import type { Candidate, Odds } from "../protocol/calls";
import type { Feature } from "../protocol/features";
import type { CubeView, Player } from "../protocol/messages";
import { Select, Switch } from "../ui/fields";
import { ENGINE, useAnswers } from "./answers";
import { Rolls } from "./Rolls";
import { because, t as coach, marsWord, playText } from "./strings";
import { checkersIn, hopsOf, type Subject } from "./study";
import { Trouble } from "./Trouble";
import { t } from "./tools.strings";

type Pair = readonly [Candidate, Candidate];
type Chance = Exclude<keyof Odds, "drawn" | "may_draw">;

const SIDES = [0, 1] as const;

function chanceText(odds: Odds, key: Chance): string {
  return odds.drawn && key === "win" ? t.draw : percent(odds[key] ?? 0, 1);
}

function useComparison({ position, rules, depth }: Subject, pair: Pair) {
  const plays = pair.map(({ steps }) => hopsOf(steps));
  const asked = { position, rules, depth, plays };
  return useAnswers(JSON.stringify(asked), async function* () {
    yield await call("analysis.compare", asked, ENGINE);
  });
}

export function TwoBoards(props: {
  subject: Subject;
  pair: Pair;
  near: Player;
  cube: CubeView | null;
}) {
  const { subject, pair, near, cube } = props;
  const { position, rules } = subject;
  const asked = { position, rules, plays: pair.map(({ steps }) => hopsOf(steps)) };
  const { value } = useAnswers(JSON.stringify(asked), async function* () {
    yield await call("analysis.results", asked);
  });
  return (
    <div class="two-boards">
      {SIDES.map((side) => (
        <figure key={side}>
          <figcaption>{playText(pair[side])}</figcaption>
          <div inert>
            {value?.[side] && (
              <Board
                {...checkersIn(value[side])}
                {...{ near, cube }}
                numbered
                mover={0}
                last={{ player: 0, steps: pair[side].steps }}
              />
            )}
          </div>
        </figure>
      ))}
    </div>
  );
}

interface Props {
  subject: Subject;
  plays: Candidate[];
  pair: Pair;
  isTavla: boolean;
  onPair: readonly [(play: Candidate) => void, (play: Candidate) => void];
}

export function Comparison({ subject, plays, pair, isTavla, onPair }: Props) {
  const answers = useComparison(subject, pair);
  const [showsReplies, showReplies] = useState(false);
  const { sides = [], reasons = [], worse } = answers.value ?? {};
  const chance = (name: string, key: Chance) =>
    pair[0].odds[key] === undefined
      ? []
      : [[name, pair.map(({ odds }) => chanceText(odds, key))] as const];
  const mars = marsWord(isTavla);
  const features = Object.keys(sides[0]?.features ?? {}) as Feature[];
  const rows = [
    [t.equity, pair.map(({ equity }) => decimal(equity, 3, true))] as const,
    ...chance(pair.some(({ odds }) => odds.may_draw) ? coach.withDraws(t.wins) : t.wins, "win"),
    ...(pair[0].odds.points === undefined
      ? [...chance(t.winsMars(mars), "win_mars"), ...chance(t.losesMars(mars), "lose_mars")]
      : []),
    ...chance(t.winsTriple, "win_backgammon"),
    ...chance(t.losesTriple, "lose_backgammon"),
    ...features.map(
      (key) => [t.features[key], sides.map((side) => decimal(side.features[key] ?? 0, 0))] as const,
    ),
  ];
  const blamed = worse === null || worse === undefined ? null : pair[worse];
  return (
    <section class="stack" aria-label={t.comparison} aria-busy={answers.busy}>
      <div class="pair">
        {SIDES.map((side) => (
          <Select
            key={side}
            label={side ? t.secondPlay : t.firstPlay}
            value={pair[side].result}
            options={plays.map((play) => [play.result, playText(play)])}
            onChange={(result) => {
              onPair[side ? 0 : 1](pair[side ? 0 : 1]);
              onPair[side](plays.find((play) => play.result === result) ?? pair[side]);
            }}
          />
        ))}
      </div>
      <Trouble {...answers} />
      <div class="card stack">
        <table class="compared">
          <thead>
            <tr>
              <td />
              {SIDES.map((side) => (
                <th key={side} scope="col">
                  {playText(pair[side])}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(([name, figures]) => (
              <tr key={name} class={figures[0] === figures[1] ? "note" : undefined}>
                <th scope="row">{name}</th>
                <td>{figures[0]}</td>
                <td>{figures[1]}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {blamed && (
          <p>
            <strong>{playText(blamed)}</strong>: {because(reasons, isTavla)}
          </p>
        )}
        {answers.busy && <p class="note">{coach.thinking}</p>}
      </div>
      {sides.some(({ reply }) => reply) && (
        <Switch
          label={t.replies}
          note={t.repliesNote}
          value={showsReplies}
          onChange={showReplies}
        />
      )}
      {showsReplies &&
        SIDES.map((side) => {
          const position = sides[side]?.reply;
          return (
            position && (
              <div key={side} class="field">
                <strong>{t.after(playText(pair[side]))}</strong>
                <Rolls {...subject} position={position} />
              </div>
            )
          );
        })}
    </section>
  );
}
