/** A button for every place, always. Tab visits the checkers that can move; arrows go anywhere. */

import type { Signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Player } from "../protocol/messages";
import type { Geometry, Spot } from "./geometry";
import type { Gestures } from "./gestures";
import { BAR, countAt, isPoint, mirrored, OFF, other, PLACES, type Sides } from "./places";
import type { Edge } from "./staging";
import { t } from "./strings";

const ARROWS: Record<string, Spot> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** How long after a pointer lifts its click may still arrive. */
const CLICK_LAG = 800;

interface Props {
  geometry: Geometry;
  sides: Sides;
  mover: Player;
  near: boolean;
  light: boolean;
  open: readonly Edge[];
  gestures: Gestures;
  /** The place under the mouse or the keyboard's focus. */
  pointed: Signal<number | null>;
  onTap(place: number): void;
}

function describe({ sides, mover, light, open }: Props, place: number): string {
  const mine = countAt(sides, mover, place);
  const theirs = countAt(sides, other(mover), isPoint(place) ? mirrored(place) : place);
  const targets = new Set(open.filter((edge) => edge[0] === place).map((edge) => edge[1] || t.off));
  return [
    place === OFF ? t.tray : place === BAR ? t.bar : t.point(place),
    mine && t.checkers(mine, light),
    theirs && t.checkers(theirs, !light),
    !mine && !theirs && t.empty,
    targets.size && t.goesTo([...targets].join(", ")),
    (!mine || place === OFF) && open.some((edge) => edge[1] === place) && t.reachable,
  ]
    .filter(Boolean)
    .join(", ");
}

/** The nearest place in a direction, keeping to the same row or column where there is one. */
function neighbour({ geometry, near }: Props, place: number, way: Spot): number | undefined {
  const from = geometry.inset(near, place, 0);
  const distance = (each: number) => {
    const to = geometry.inset(near, each, 0);
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const ahead = dx * way.x + dy * way.y;
    const aside = Math.abs(dx * way.y - dy * way.x);
    const across = geometry.upright === (way.x !== 0);
    // Only one row has the bar, and only the other has the tray.
    return ahead < 1 || (aside > 1 && !across) ? Infinity : ahead + aside;
  };
  return PLACES.filter((each) => distance(each) < Infinity).sort(
    (a, b) => distance(a) - distance(b),
  )[0];
}

export function Places(props: Props) {
  const { geometry, near, open, gestures, pointed, onTap } = props;
  const layer = useRef<HTMLDivElement>(null);
  const lifted = useRef(-Infinity);
  const stops = new Set(open.length ? open.map((edge) => edge[0]) : [BAR - 1]);

  function spotOf({ clientX, clientY }: PointerEvent): Spot {
    const { x = 0, y = 0 } = layer.current?.getBoundingClientRect() ?? {};
    return { x: clientX - x, y: clientY - y };
  }

  function point(place: number | null) {
    pointed.value = place;
  }

  function button(place: number) {
    const { x, y, width, height } = geometry.target(near, place);
    return (
      <button
        key={place}
        type="button"
        class="place"
        data-place={place}
        data-movable={open.some((edge) => edge[0] === place) || undefined}
        style={{ left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` }}
        aria-label={describe(props, place)}
        tabIndex={stops.has(place) ? 0 : -1}
        onPointerDown={(event) => {
          if (event.button) return;
          if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId);
          gestures.down(event.pointerId, place, spotOf(event));
        }}
        onPointerMove={(event) => gestures.move(event.pointerId, spotOf(event))}
        onPointerUp={(event) => {
          lifted.current = event.timeStamp;
          gestures.up(event.pointerId, spotOf(event));
        }}
        onPointerCancel={(event) => gestures.cancel(event.pointerId)}
        onPointerEnter={(event) => event.pointerType === "mouse" && point(place)}
        onPointerLeave={() => point(null)}
        onFocus={(event) => event.currentTarget.matches(":focus-visible") && point(place)}
        onBlur={() => point(null)}
        onContextMenu={(event) => event.preventDefault()}
        // Keyboards and screen readers click with no pointer.
        onClick={(event) =>
          (!event.detail || event.timeStamp - lifted.current > CLICK_LAG) && onTap(place)
        }
        onKeyDown={(event) => {
          const way = ARROWS[event.key];
          if (!way || event.altKey || event.metaKey) return;
          event.preventDefault();
          const next = `[data-place="${neighbour(props, place, way)}"]`;
          layer.current?.querySelector<HTMLElement>(next)?.focus();
        }}
      />
    );
  }

  return (
    <div ref={layer} class="board-layer">
      {PLACES.toReversed().map(button)}
    </div>
  );
}
