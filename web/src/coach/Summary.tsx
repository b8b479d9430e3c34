/** The review's findings: the verdict, each side's figures, and the moments that mattered most. */

import type { ComponentChildren } from "preact";
import { other, PLAYERS } from "../board/places";
import { decimal } from "../i18n/numbers";
import { t as common } from "../i18n/strings";
import type { Reviewed } from "../library/reviewing";
import type { Judgement, LeftOut, Moment, PlayerReview } from "../protocol/calls";
import type { Player } from "../protocol/messages";
import { PlayersHead } from "./PlayersHead";
import { t } from "./review.strings";
import { t as coach, playText } from "./strings";
import { splitFor, worthText } from "./worth";

export interface ReviewProps {
  reviewed: Reviewed;
  names: string[];
  /** The reader's seat, if known. */
  own: Player | null;
}

const diceText = ({ dice }: Moment) => dice?.toSorted((a, b) => b - a).join("-") ?? "";

/** The roll and its play, or the cube action. */
export function choiceText(moment: Moment, judgement?: Judgement | null): string {
  const { choice } = moment;
  if (choice === "choose") return coach.names(`${moment.die}-${moment.die}`);
  if (choice !== "play" && choice !== "illegal" && choice !== "unplayed")
    return coach.choices[choice];
  const dead = choice === "play" && !moment.steps.length;
  const made = dead ? coach.noPlay : judgement?.played && playText(judgement.played);
  return [diceText(moment), made].filter(Boolean).join(": ");
}

function omissions({ rolls, unreplayed, illegal_plays, doubtful_games }: LeftOut): string {
  return [
    unreplayed && t.leftOut.rolls(unreplayed, rolls),
    illegal_plays && t.leftOut.illegal(illegal_plays),
    doubtful_games.length && t.leftOut.games(doubtful_games),
  ]
    .filter(Boolean)
    .join(" ");
}

export function Verdict({
  reviewed,
  names,
  own,
  children,
}: ReviewProps & { children: ComponentChildren }) {
  const { summary, pass } = reviewed;
  const { code, player, left_out } = summary.verdict;
  if (pass === "glance") {
    return (
      <section class="card stack verdict">
        <h2>{t.question}</h2>
        {children}
      </section>
    );
  }
  const called = (seat: Player) => (names[seat] === common.you ? t.reader : (names[seat] ?? ""));
  const side = own ?? 0;
  const rows = splitFor(side, summary);
  const isPart = (name: string) => name !== "start" && name !== "end";
  const longest = Math.max(
    0.01,
    ...rows.map(([name, worth]) => (isPart(name) ? Math.abs(worth) : 0)),
  );
  return (
    <section class="card stack verdict">
      <div aria-live="polite">
        <h2>
          {t.verdicts[code].title} {pass !== "done" && <span class="grade">{t.provisional}</span>}
        </h2>
        <p>
          {t.verdicts[code].text(called(player), called(other(player)))} {omissions(left_out)}
        </p>
      </div>
      <div hidden={code === "unreliable"}>
        <p class="note">{(summary.money ? t.pointsOf : t.chancesOf)(names[side] ?? "")}</p>
        <dl class="ledger">
          {rows.map(([name, worth]) => (
            <div key={name}>
              <dt>{t.parts[name]}</dt>
              <dd>
                {isPart(name) && (
                  <span
                    class={worth < 0 ? "ledger-bar ledger-loss" : "ledger-bar"}
                    style={{ "--share": Math.abs(worth) / longest }}
                  />
                )}
                {worthText(worth, summary.money, isPart(name))}
              </dd>
            </div>
          ))}
        </dl>
      </div>
      {children}
    </section>
  );
}

const rating = (pr: number | null) => (pr === null ? "–" : decimal(pr, 1));

export function Players({ reviewed: { summary }, names }: ReviewProps) {
  const rows: [string, (player: PlayerReview) => string | number][] = [
    [t.pr, ({ pr }) => rating(pr)],
    [t.decisions, (player) => player.decisions],
    [t.mistakes, (player) => player.mistakes],
    [t.blunders, (player) => player.blunders],
    [t.luck, (player) => worthText(player.luck_worth, summary.money)],
  ];
  if (summary.players.some((player) => player.cube_pr !== null)) {
    rows.splice(
      1,
      0,
      [t.checkerPr, (player) => rating(player.checker_pr)],
      [t.cubePr, (player) => rating(player.cube_pr)],
    );
  }
  if (summary.players.some((player) => player.hints))
    rows.push([t.hints, (player) => player.hints]);
  return (
    <section class="card players" aria-label={t.players}>
      <table>
        <PlayersHead names={names} />
        <tbody>
          {rows.map(([name, figure]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {PLAYERS.map((seat) => (
                <td key={seat}>{figure(summary.players[seat])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">{t.prNote}</p>
    </section>
  );
}

export function Highlights({
  reviewed,
  names,
  onOpen,
}: ReviewProps & { onOpen(index: number): void }) {
  const { moments, judgements, summary, pass } = reviewed;
  const list = (title: string, indices: number[], swing: (judgement: Judgement) => number) =>
    indices.length > 0 && (
      <section class="field">
        <h2>{title}</h2>
        <ol class="rows">
          {indices.map((index) => {
            const [moment, judgement] = [moments[index], judgements[index]];
            if (!moment || !judgement) return null;
            return (
              <li key={index}>
                <button type="button" class="row" onClick={() => onOpen(index)}>
                  <span class="row-words">
                    <strong>{choiceText(moment, judgement)}</strong>
                    <span class="note">
                      {t.where(moment.game, moment.turn)} · {names[moment.player]}
                    </span>
                  </span>
                  <span class="equity">{worthText(swing(judgement), summary.money)}</span>
                </button>
              </li>
            );
          })}
        </ol>
      </section>
    );
  return (
    <>
      {list(t.worst, summary.worst, ({ loss }) => -loss.worth)}
      {pass === "done" && !summary.worst.length && <p class="note">{t.noMistakes}</p>}
      {list(t.biggest, summary.biggest_rolls, ({ luck }) => luck?.worth ?? 0)}
    </>
  );
}
