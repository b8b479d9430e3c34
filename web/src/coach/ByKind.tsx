/** What each side lost in each kind of position. A figure filters the move list to its errors. */

import { PLAYERS } from "../board/places";
import { decimal } from "../i18n/numbers";
import { KINDS, kindName } from "../library/kinds";
import type { Filter } from "./filter";
import { PlayersHead } from "./PlayersHead";
import { t } from "./review.strings";
import type { ReviewProps } from "./Summary";

export function ByKind(props: ReviewProps & { onFilter(filter: Filter): void }) {
  const { names, onFilter } = props;
  const { players } = props.reviewed.summary;
  const erred = KINDS.filter((kind) => players.some(({ kinds }) => kinds[kind]?.mistakes));
  const lost = (kind: string) =>
    players.reduce((sum, { kinds }) => sum + (kinds[kind]?.lost ?? 0), 0);
  if (!erred.length) return null;
  return (
    <section class="field">
      <h2>{t.byKind}</h2>
      <div class="card players by-kind">
        <table>
          <PlayersHead names={names} />
          <tbody>
            {erred
              .toSorted((a, b) => lost(b) - lost(a))
              .map((kind) => (
                <tr key={kind}>
                  <th scope="row">{kindName(kind)}</th>
                  {PLAYERS.map((who) => {
                    const tally = players[who].kinds[kind];
                    return (
                      <td key={who}>
                        {tally?.mistakes ? (
                          <button
                            type="button"
                            data-meaning={`${kind} ${who}`}
                            onClick={() => onFilter({ who, kind, size: "mistake" })}
                          >
                            <strong>{decimal(-tally.lost, 2)}</strong>{" "}
                            <span class="note">{t.outOf(tally.mistakes, tally.decisions)}</span>
                          </button>
                        ) : (
                          "–"
                        )}
                      </td>
                    );
                  })}
                </tr>
              ))}
          </tbody>
        </table>
        <p class="note">{t.byKindNote}</p>
      </div>
    </section>
  );
}
