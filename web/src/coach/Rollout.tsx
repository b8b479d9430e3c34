/** A rollout of a roll's plays, or of the position before the roll, with its intervals as it runs. */

import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { decimal } from "../i18n/numbers";
import type { Candidate, RolloutRow } from "../protocol/calls";
import { Button } from "../ui/Button";
import { bound, Fold, Segmented, Switch } from "../ui/fields";
import { cubeAction, oddsText } from "./Advice";
import { GAMES_AT_A_TIME, useRollout } from "./rollouts";
import { t as coach, playText } from "./strings";
import { hopsOf } from "./study";
import { Trouble } from "./Trouble";
import { t } from "./tools.strings";

const HORIZON = 10;
/** These hold for every rollout until the page is closed. */
const reach = signal<keyof typeof t.reaches>("short");
const depth = signal(0);

interface Props {
  position: string;
  rules: string;
  /** Those that may be rolled out. None before the roll. */
  plays: Candidate[];
  /** Those that are, unless the player chooses others. */
  first: Candidate[];
  isTavla: boolean;
  atOnce?: boolean;
  onShow(play: Candidate): void;
}

/** Each row's distance from the best with its interval, on a scale that all the rows share. */
function Interval({ row, rows }: { row: RolloutRow; rows: RolloutRow[] }) {
  const low = Math.min(-0.02, ...rows.map((each) => -each.behind - (each.behind_margin ?? 0)));
  const high = Math.max(-low / 8, ...rows.map((each) => (each.behind_margin ?? 0) - each.behind));
  const x = (equity: number) => `${3 + (94 * (equity - low)) / (high - low)}%`;
  const margin = row.behind_margin ?? 0;
  return (
    <svg class="interval" aria-hidden="true">
      <line class="interval-axis" x1="0" x2="100%" y1="6" y2="6" />
      <line class="interval-axis" x1={x(0)} x2={x(0)} y1="0" y2="12" />
      <line x1={x(-row.behind - margin)} x2={x(margin - row.behind)} y1="6" y2="6" />
      <circle cx={x(-row.behind)} cy="6" r="4" />
    </svg>
  );
}

const plusMinus = (margin: number | null) => (margin === null ? "" : ` ± ${decimal(margin, 3)}`);

export function Rollout({ position, rules, plays, first, isTavla, atOnce, onShow }: Props) {
  const [toggled, setToggled] = useState<Record<string, boolean>>({});
  const isChosen = (play: Candidate) => toggled[play.result] ?? first.includes(play);
  // In an order that a deeper search does not change, so that the rollout so far is kept.
  const chosen = plays.filter(isChosen).sort((a, b) => (a.result < b.result ? -1 : 1));
  const { found, running, failure, toggle } = useRollout(
    {
      ...{ position, rules, depth: depth.value },
      plays: chosen.map(({ steps }) => hopsOf(steps)),
      horizon: reach.value === "short" ? HORIZON : null,
    },
    atOnce,
  );
  const rows = found?.rows ?? [];
  const nameOf = ({ index }: RolloutRow) => {
    const play = chosen[index];
    if (play) return playText(play) || coach.noPlay;
    return found?.cube ? (index ? coach.doubleTake : coach.choices.no_double) : t.asItStands;
  };
  const level = rows.every(({ behind, behind_margin }) => behind === 0 && behind_margin === 0);
  const ranked = !level && !found?.cube && rows.length > 1;
  const games = found?.games ?? 0;
  const action = running ? t.stop : games ? t.goOn : t.start;
  return (
    <section class="stack" aria-label={t.rollout}>
      <div class="rollout-control">
        <Button
          kind={running ? "plain" : "primary"}
          icon={running ? "pause" : "play"}
          onClick={toggle}
        >
          {action}
        </Button>
        <p class="field note">
          {games ? t.games(games) : chosen.map(playText).join(" · ") || t.rolloutIntro}
          {!!games && (
            <progress
              class="progress"
              aria-hidden="true"
              value={((games - 1) % GAMES_AT_A_TIME) + 1}
              max={GAMES_AT_A_TIME}
            />
          )}
        </p>
      </div>
      <Trouble failure={failure} retry={toggle} />
      {found && (
        <>
          <ol class="rows candidates">
            {rows.map((row, rank) => {
              const play = chosen[row.index];
              return (
                <li key={row.index}>
                  <button
                    type="button"
                    class="row rollout-row"
                    disabled={!play}
                    data-meaning={row.index}
                    onClick={() => play && onShow(play)}
                  >
                    <strong>{nameOf(row)}</strong>
                    <span class="equity">
                      {decimal(row.equity, 3, true)}
                      {plusMinus(row.margin)}
                    </span>
                    <span class="note candidate-odds">{oddsText(row.odds, isTavla)}</span>
                    {ranked && <Interval {...{ row, rows }} />}
                    {ranked && (
                      <span class={rank ? "note equity" : "note equity grade-best"}>
                        {rank
                          ? decimal(-row.behind, 3, true) + plusMinus(row.behind_margin)
                          : t.ahead}
                      </span>
                    )}
                  </button>
                </li>
              );
            })}
          </ol>
          <p>
            {found.cube && <strong>{cubeAction(found.cube)}. </strong>}
            {rows.length > 1 && (found.settled ? (level ? t.level : t.settled) : t.unsettled)}{" "}
            <span class="note">{t.rolloutNote}</span>
          </p>
        </>
      )}
      <Fold label={t.settings} summary={`${t.reaches[reach.value]} · ${t.atDepth(depth.value)}`}>
        <Segmented
          label={t.reach}
          note={t.reachNote}
          options={[
            ["short", t.reaches.short],
            ["whole", t.reaches.whole],
          ]}
          {...bound(reach)}
        />
        <Segmented
          label={t.playedAt}
          options={[0, 1, 2].map((each) => [each, `${each}`])}
          {...bound(depth)}
        />
        {plays.length > 1 &&
          plays.map((play) => (
            <Switch
              key={play.result}
              label={playText(play)}
              value={isChosen(play)}
              disabled={isChosen(play) && chosen.length === 1}
              onChange={(on) => setToggled({ ...toggled, [play.result]: on })}
            />
          ))}
      </Fold>
    </section>
  );
}
