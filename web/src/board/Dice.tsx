import type { CubeView, Player } from "../protocol/messages";
import { Icon } from "../ui/Icon";
import { placed } from "./Checkers";
import "./dice.css";
import type { Geometry } from "./geometry";
import { t } from "./strings";

/** For each face, the cells of a three by three grid that hold a pip. */
const FACES = ["", "4", "26", "246", "0268", "02468", "023568"];

export function Die({ value, spent }: { value: number; spent?: boolean }) {
  return (
    <span class={spent ? "die die-spent" : "die"}>
      <svg viewBox="0 0 40 40" aria-hidden="true">
        {[...(FACES[value] ?? "")].map((cell) => (
          <circle
            key={cell}
            class={value === 1 ? "die-ace" : undefined}
            cx={10.5 + (Number(cell) % 3) * 9.5}
            cy={10.5 + Math.floor(Number(cell) / 3) * 9.5}
            r={value === 1 ? 5.6 : 3.7}
          />
        ))}
      </svg>
    </span>
  );
}

interface Props {
  geometry: Geometry;
  near: boolean;
  /** Two dice, one for an opening throw, or none while they wait to be thrown. */
  values: readonly number[];
  /** One die for each step that is still owed. Without it, the dice are only shown. */
  left?: readonly number[];
  /** Nothing more can be played, whatever is unused. */
  finished?: boolean;
  /** What a tap does. */
  purpose?: string;
  onTap?(): void;
}

export function Dice({ geometry, near, values, left, finished, purpose, onTap }: Props) {
  const [first = 0, second] = values;
  const double = first === second;
  // Each die of a double stands for two of its steps.
  const spent = (value: number, index: number) =>
    finished || (left && (double ? left.length <= 2 - 2 * index : !left.includes(value)));
  const count = double && !finished ? left?.length : undefined;
  const name = second ? t.dice(first, second) : first ? String(first) : t.throw;
  const style = placed(geometry.diceSpot(near));
  const faces = (
    <>
      {values.map((value, index) => (
        <Die key={index} value={value} spent={spent(value, index)} />
      ))}
      {!first && (
        <span class="dice-cup">
          <Icon name="dice" />
        </span>
      )}
      {count !== undefined && <b class="dice-left" data-left={count} />}
    </>
  );
  const look = near ? "dice" : "dice dice-far";
  const label = [name, count && t.stepsLeft(count), purpose].filter(Boolean).join(". ");
  return (
    <div class={look} style={style}>
      <span class="dice-faces" {...(onTap ? {} : { role: "img", "aria-label": label })}>
        {faces}
      </span>
      {onTap && <button type="button" aria-label={label} onClick={onTap} />}
    </div>
  );
}

/** The doubles of a ladder that are still to come. */
export function Rungs(props: { geometry: Geometry; near: boolean; rungs: readonly number[] }) {
  const { geometry, near, rungs } = props;
  return (
    <div class="board-layer" role="img" aria-label={t.rungs(rungs.join(", "))}>
      <span class="rung-bed" style={placed(geometry.rosetteSpot(near))} />
      {rungs.map((rung, index) => (
        <span key={rung} class="rung" style={placed(geometry.rungSpot(near, index))}>
          <Die value={rung} />
        </span>
      ))}
    </div>
  );
}

interface CubeProps {
  geometry: Geometry;
  cube: CubeView;
  near: Player;
  /** Whether its owner has the light checkers. */
  light: boolean;
  doubled: Player | null;
}

export function Cube({ geometry, cube: { value, owner }, near, light, doubled }: CubeProps) {
  const offered = doubled !== null;
  const spot = offered
    ? geometry.offerSpot(doubled === near)
    : geometry.cubeSpot(owner === null ? null : owner === near);
  const whose = owner === null ? "" : `, ${t.owned(light)}`;
  // A cube that has not been turned shows 64, as the real ones do.
  const face = offered ? value * 2 : value === 1 ? 64 : value;
  return (
    <div
      class={offered ? "cube cube-offered" : "cube"}
      role="img"
      aria-label={offered ? t.cubeOffered(face) : t.cube(value) + whose}
      style={placed(spot)}
    >
      {face}
    </div>
  );
}
