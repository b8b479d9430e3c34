/** Every move of a review in one list, and the filters on it. */

import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { isLight } from "../board";
import { PLAYERS } from "../board/places";
import { decimal } from "../i18n/numbers";
import { kindName } from "../library/kinds";
import type { Player } from "../protocol/messages";
import { Button } from "../ui/Button";
import { optionsOf, Select } from "../ui/fields";
import { type Filter, neighbour } from "./filter";
import { t } from "./review.strings";
import { choiceText, type ReviewProps } from "./Summary";
import { t as coach } from "./strings";
import "./move-list.css";

const BOTH = -1;
const MARKS: Record<string, string> = { mistake: "?", blunder: "??" };

interface Props extends ReviewProps {
  /** The moments that pass the filter. */
  indices: number[];
  index: number;
  filter: Filter;
  onFilter(filter: Filter): void;
  onIndex(index: number): void;
  /** For a move that was tapped, whose board may be out of sight. */
  onOpen(index: number): void;
}

export function MoveList(props: Props) {
  const { reviewed, names, own, indices, index, filter, onFilter } = props;
  const { moments, judgements, record } = reviewed;
  const [id, list] = [useId(), useRef<HTMLDivElement>(null)];
  useLayoutEffect(() => {
    const [box, row] = [list.current, document.getElementById(`${id}-${index}`)];
    if (!box || !row) return;
    // `scrollIntoView` would scroll the page too, and take the board out of sight.
    const [highest, lowest] = [
      row.offsetTop - 2 * row.offsetHeight,
      row.offsetTop + 2 * row.offsetHeight - box.clientHeight,
    ];
    box.scrollTop = Math.max(lowest, Math.min(box.scrollTop, highest));
  }, [index, filter]);

  function onKeyDown(event: KeyboardEvent) {
    const targets: Record<string, number | undefined> = {
      ArrowUp: neighbour(indices, index, -1),
      ArrowDown: neighbour(indices, index, 1),
      Home: indices[0],
      End: indices.at(-1),
    };
    if (!(event.key in targets)) return;
    event.preventDefault();
    props.onIndex(targets[event.key] ?? index);
  }
  function onClick({ target }: MouseEvent) {
    const tapped = (target as Element).closest<HTMLElement>("[data-moment]")?.dataset.moment;
    if (tapped) props.onOpen(Number(tapped));
  }

  function row(at: number) {
    const [moment, judgement] = [moments[at], judgements[at]];
    if (!moment) return null;
    const grade = judgement?.grade ?? "unscored";
    const loss = grade !== "best" && judgement?.loss.equity;
    return (
      // biome-ignore lint/a11y/useFocusableInteractive: the list keeps the focus, and names its active row.
      <div
        key={at}
        id={`${id}-${at}`}
        role="option"
        class={`move move-${grade}`}
        aria-selected={at === index}
        data-moment={at}
      >
        <span class="note">{moment.turn}</span>
        <i
          class={`stepper-checker checker-${isLight(moment.player, own ?? 0) ? "light" : "dark"}`}
        />
        <span>
          <span class="visually-hidden">{names[moment.player]} </span>
          {moment.dice && moment.cause !== "roll" && (
            <span class="note">{coach.shortCauses[moment.cause]} </span>
          )}
          {choiceText(moment, judgement)} <b aria-hidden="true">{MARKS[grade]}</b>
        </span>
        <span class="move-loss">
          {!!loss && decimal(-loss, 3, true)}
          {MARKS[grade] && <span class="visually-hidden"> {coach.grades[grade]}</span>}
        </span>
      </div>
    );
  }
  const games = new Map<number, number[]>();
  for (const at of indices) {
    const game = moments[at]?.game ?? 1;
    if (!games.get(game)?.push(at)) games.set(game, [at]);
  }
  return (
    <section class="move-list" aria-label={t.allMoves}>
      <div class="pair">
        <Select<number>
          label={t.who}
          value={filter.who ?? BOTH}
          options={[[BOTH, t.both], ...PLAYERS.map((seat) => [seat, names[seat] ?? ""] as const)]}
          onChange={(who) => onFilter({ ...filter, who: who === BOTH ? null : (who as Player) })}
        />
        <Select
          label={t.size}
          value={filter.size}
          options={optionsOf(t.sizes)}
          onChange={(size) => onFilter({ ...filter, size })}
        />
      </div>
      {filter.kind && (
        <Button
          icon="close"
          title={t.everyKind}
          onClick={() => onFilter({ ...filter, kind: null })}
        >
          {kindName(filter.kind)}
        </Button>
      )}
      {indices.length ? (
        <div
          ref={list}
          class="moves"
          role="listbox"
          tabIndex={0}
          aria-label={t.allMoves}
          aria-activedescendant={indices.includes(index) ? `${id}-${index}` : undefined}
          {...{ onKeyDown, onClick }}
        >
          {[...games].map(([game, rows]) => {
            const title = t.game(game, record.games[game - 1]?.score.join("–") ?? "");
            return (
              // biome-ignore lint/a11y/useSemanticElements: a list box can hold only groups and options.
              <div key={game} role="group" aria-label={title}>
                <p class="moves-game" aria-hidden="true">
                  {title}
                </p>
                {rows.map(row)}
              </div>
            );
          })}
        </div>
      ) : (
        <p class="card note">{t.noneListed}</p>
      )}
      <p class="note move-keys">{t.keys}</p>
    </section>
  );
}
