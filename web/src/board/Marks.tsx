/** What is drawn on the board and is not part of it: targets, traces of a play, and arrows. */

import type { ReadonlySignal } from "@preact/signals";
import type { Player } from "../protocol/messages";
import { COUNTABLE, placed } from "./Checkers";
import type { Geometry, Spot } from "./geometry";
import type { Grip } from "./gestures";
import { type Checkers, countsOf, type Hop, legs, OFF, opposing, POINTS, pins } from "./places";
import type { Turn } from "./turn";

/** One player's view of the board. */
export interface Viewpoint {
  geometry: Geometry;
  checkers: Checkers;
  player: Player;
  near: boolean;
}

const ownAt = ({ checkers, player }: Viewpoint, place: number) =>
  countsOf(checkers, player)[place] ?? 0;

/** Where one more checker would come to rest, on top of `extra` others. */
function landing(viewpoint: Viewpoint, place: number, extra = 0): Spot {
  const { geometry, checkers, player, near } = viewpoint;
  const count = ownAt(viewpoint, place) + extra;
  if (place === OFF) return geometry.inset(near, OFF, geometry.rail + geometry.reach * 0.6);
  return geometry.checkerSpot(near, place, count, count + 1, pins(checkers, player, place));
}

interface TargetProps extends Viewpoint {
  turn: Turn;
  grip: ReadonlySignal<Grip | null>;
  pointed: ReadonlySignal<number | null>;
}

/** A dot wherever a tap would bring a checker; rings for the one that is chosen or held. */
export function Targets({ turn, grip, pointed, ...viewpoint }: TargetProps) {
  const held =
    grip.value && (grip.value.spot || !turn.awaits(grip.value.source)) ? grip.value : null;
  const source = held?.source ?? turn.chosen.value ?? pointed.value;
  const own = source === null ? [] : turn.targets(source);
  const free = (place: number) => place === OFF || !ownAt(viewpoint, place);
  const places = own.length ? own : turn.open.value.map((edge) => edge[1]).filter(free);
  const carried = grip.value?.spot;
  const under = carried && viewpoint.geometry.placeAt(viewpoint.near, carried);
  return (
    <>
      {[...new Set(places)].map((place) => {
        const look = place === under ? "target-under" : own.length ? "target-ring" : "target-dot";
        return (
          <i
            key={place}
            class={`mark ${look}`}
            data-target={place}
            style={placed(landing(viewpoint, place))}
          />
        );
      })}
    </>
  );
}

/** The ends of each checker's whole journey: a place passed through is neither. */
export function journeyEnds(hops: readonly Hop[]): { left: number[]; landed: number[] } {
  const [left, landed]: [number[], number[]] = [[], []];
  for (const [source, target] of hops) {
    if (landed.includes(source)) landed.splice(landed.indexOf(source), 1);
    else left.push(source);
    landed.push(target);
  }
  return { left, landed };
}

/** A faint ring where each checker of the last play stood. */
export function Traces(props: Viewpoint & { left: readonly number[] }) {
  const { geometry, checkers, player, near, left } = props;
  return (
    <>
      {left.map((place, index) => {
        const below = left.slice(0, index).filter((each) => each === place).length;
        if (opposing(checkers, player, place)) return null;
        const spot = geometry.vacatedSpot(near, place, ownAt(props, place) + below);
        return <i key={index} class="mark trace" style={placed(spot)} />;
      })}
    </>
  );
}

/** On the rail at the tray's foot, where no checker or target lies. */
export function TrayCount(viewpoint: Viewpoint) {
  const { geometry, near } = viewpoint;
  const count = ownAt(viewpoint, OFF);
  const style = placed(
    geometry.inset(near, OFF, Math.max(geometry.rail * 0.55, geometry.pitch * 0.3)),
  );
  return count ? <i class="mark tray-count" data-count={count} style={style} /> : null;
}

export function Highlights({ places, geometry, near }: Viewpoint & { places: readonly number[] }) {
  return (
    <>
      {places.map((place) => {
        const { x, y, width, height } = geometry.target(near, place);
        const box = { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
        return <i key={place} class="highlight" style={box} />;
      })}
    </>
  );
}

export function Arrows({ hops, ...viewpoint }: Viewpoint & { hops: readonly Hop[] }) {
  const { geometry, checkers, player } = viewpoint;
  const size = geometry.checker;
  const paths = legs(checkers, player, hops).map(([source, target], index, all) => {
    // The lowest checker to leave is the first to land, so that a pair's arrows do not cross.
    const leaving = all.slice(index).filter((leg) => leg[0] === source).length;
    const landed = all.slice(0, index).filter((leg) => leg[1] === target).length;
    const from = landing(viewpoint, source, -Math.min(leaving, ownAt(viewpoint, source)));
    const to = landing(viewpoint, target, landed);
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const end = Math.hypot(dx, dy) - size * 0.1;
    const [shaft, head, neck] = [size * 0.1, size * 0.3, end - size * 0.5];
    // A tall stack's count stays in sight.
    const tail = ownAt(viewpoint, source) > COUNTABLE ? Math.min(size * 0.45, neck) : 0;
    return (
      <path
        key={index}
        transform={`translate(${from.x} ${from.y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`}
        d={`M${tail} ${shaft}A${shaft} ${shaft} 0 0 1 ${tail} ${-shaft}H${neck}V${-head}L${end} 0L${neck} ${head}V${shaft}Z`}
      />
    );
  });
  return (
    <svg class="arrows" width={geometry.width} height={geometry.height} aria-hidden="true">
      {paths}
    </svg>
  );
}

export function Numbers({ geometry, near }: Viewpoint) {
  const size = Math.max(9, geometry.rail * (geometry.pitch > 60 ? 0.56 : 0.72));
  // On a small board two digits are wider than the rail, and the edge would cut them.
  const inset = Math.max(geometry.rail / 2, size * (geometry.upright ? 0.65 : 0.45));
  return (
    <svg class="numbers" width={geometry.width} height={geometry.height} aria-hidden="true">
      {POINTS.map((point) => (
        <text key={point} {...geometry.inset(near, point, inset)} font-size={size}>
          {point}
        </text>
      ))}
    </svg>
  );
}
