import { PLAYERS } from "../board/places";

/** The head of a table that has a column for each player. */
export function PlayersHead({ names }: { names: readonly string[] }) {
  return (
    <thead>
      <tr>
        <td />
        {PLAYERS.map((seat) => (
          <th key={seat} scope="col" title={names[seat]}>
            {names[seat]}
          </th>
        ))}
      </tr>
    </thead>
  );
}
