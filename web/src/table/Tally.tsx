/** Both sides' rolls beside what fair dice would give. */

import { Die } from "../board/Dice";
import { other } from "../board/places";
import { language } from "../i18n/language";
import type { View } from "../protocol/messages";
import { callOf, ROLLS } from "./calls";
import { seatingOf } from "./seating";
import { t } from "./strings";

/** The ways out of 36 to throw each roll. */
const FAIR = ROLLS.map(([high, low]) => (high === low ? 1 : 2));

export function totals(counts: readonly number[]) {
  const sum = (worth: (high: number, low: number) => number) =>
    ROLLS.reduce((total, roll, index) => total + worth(...roll) * (counts[index] ?? 0), 0);
  const rolls = sum(() => 1);
  const pips = sum((high, low) => (high + low) * (high === low ? 2 : 1));
  return {
    rolls,
    doubles: sum((high, low) => Number(high === low)),
    average: rolls && pips / rolls,
  };
}

export function Tally({ view }: { view: View }) {
  const { owner, name } = seatingOf(view);
  const players = [owner, other(owner)].map((player) => {
    const counts = view.tally[player];
    return { player, counts, ...totals(counts) };
  });
  const decimal = (value: number) =>
    value.toLocaleString(language.value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  const longest = Math.max(1, ...players.flatMap(({ counts, rolls }) => [...counts, rolls / 18]));
  const share = (count: number) => `${(100 * count) / longest}%`;
  const row = (label: string, cell: (each: (typeof players)[number]) => [string, number?]) => (
    <tr>
      <th scope="row">{label}</th>
      {players.map(cell).map(([value, fair], index) => (
        <td key={index}>
          <b>{value}</b> {fair !== undefined && <small>{t.expected(decimal(fair))}</small>}
        </td>
      ))}
    </tr>
  );

  return (
    <>
      <p class="note">{t.tallyNote}</p>
      <table class="tally">
        <thead>
          <tr>
            <th scope="col">{t.theRoll}</th>
            {players.map(({ player }) => (
              <th key={player} scope="col">
                {name(player)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {row(t.rollsThrown, ({ rolls }) => [String(rolls)])}
          {row(t.doubles, ({ doubles, rolls }) => [String(doubles), rolls / 6])}
          {row(t.averagePips, ({ rolls, average }) => [
            rolls ? decimal(average) : "–",
            totals(FAIR).average,
          ])}
        </tbody>
        <tbody class="tally-rolls">
          {ROLLS.map((roll, index) => (
            <tr key={index}>
              <th scope="row">
                <Die value={roll[0]} />
                <Die value={roll[1]} />
                <span class="visually-hidden">{roll.join("-")} </span>
                <span lang="tr">{callOf(roll)}</span>
              </th>
              {players.map(({ player, counts, rolls }) => {
                const [count = 0, fair] = [counts[index], (rolls * (FAIR[index] ?? 0)) / 36];
                return (
                  <td key={player}>
                    <span
                      class="tally-bar"
                      style={{ "--count": share(count), "--fair": share(fair) }}
                    >
                      {count}
                    </span>
                    <span class="visually-hidden">, {t.expected(decimal(fair))}</span>
                  </td>
                );
              })}
            </tr>
          )).toReversed()}
        </tbody>
      </table>
    </>
  );
}
