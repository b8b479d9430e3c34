/**
 * Where everything lies, in CSS pixels from the board's top left corner.
 *
 * The board is laid out once, `along` its length (towards the near player's tray) and `across`
 * it (from the far player to the near one), and then turned or mirrored onto the screen.
 * Where both sides run the same way, their homes are in opposite corners, with a tray at each end.
 */

import { BAR, isPoint, mirrored, OFF, type Track, WAITING } from "./places";

export type Home = "left" | "right";

export interface Spot {
  x: number;
  y: number;
}

export interface Box extends Spot {
  width: number;
  height: number;
}

// In widths of a point. Their sum decides how wide a point is on a phone, so they are kept lean.
const END = 0.2;
const TRAY = 0.72;
const LENGTH = 13 + TRAY + 3 * END;
const NARROWEST = 7.4;
const BROADEST = 11.6;
/** The share of a pinned checker that its pinners leave in sight. */
const PINNED_SHOWS = 0.66;

export class Geometry {
  readonly upright: boolean;
  /** The width of a point, and of the bar. */
  readonly pitch: number;
  readonly length: number;
  readonly breadth: number;
  /** The frame's thickness at the board's ends, and along its sides. */
  readonly end: number;
  readonly rail: number;
  readonly tray: number;
  /** Where the first half of the board begins. */
  readonly start: number;
  readonly checker: number;
  readonly die: number;
  /** How far a stack may extend from the rail, leaving the middle to the dice. */
  readonly reach: number;

  constructor(
    room: { width: number; height: number },
    private readonly home: Home,
    readonly track: Track = "opposite",
  ) {
    const [short, long] = [Math.min(room.width, room.height), Math.max(room.width, room.height)];
    this.upright = room.height > room.width;
    const farTray = track === "parallel" ? TRAY + END : 0;
    this.pitch = Math.min(long / (LENGTH + farTray), short / NARROWEST);
    this.length = this.pitch * (LENGTH + farTray);
    this.start = this.pitch * (END + farTray);
    this.breadth = Math.min(short, this.pitch * BROADEST);
    this.end = this.pitch * END;
    this.rail = Math.max(this.pitch * 0.3, this.breadth * 0.04);
    this.tray = this.pitch * TRAY;
    this.die = this.pitch * 0.8;
    this.reach = this.breadth / 2 - this.rail - this.die * 0.58;
    this.checker = Math.min(this.pitch * 0.92, this.reach / 3.7);
  }

  get width(): number {
    return this.upright ? this.breadth : this.length;
  }

  get height(): number {
    return this.upright ? this.length : this.breadth;
  }

  /** The SVG transform that takes `along` and `across` to the screen. */
  get transform(): string {
    const origin = this.spot(0, 0);
    const axes = [this.spot(1, 0), this.spot(0, 1)].map(
      ({ x, y }) => `${Math.round(x - origin.x)} ${Math.round(y - origin.y)}`,
    );
    return `matrix(${axes.join(" ")} ${origin.x} ${origin.y})`;
  }

  spot(along: number, across: number): Spot {
    const left = this.home === "left";
    if (this.upright) return { x: left ? this.breadth - across : across, y: along };
    return { x: left ? this.length - along : along, y: across };
  }

  /** The middle of a place, in the near player's numbering. */
  along(place: number): number {
    if (place === OFF) return this.length - this.end - this.tray / 2;
    if (place === BAR) return this.start + this.pitch * 6.5;
    const column = place > 12 ? place - 13 : 12 - place;
    return this.start + this.pitch * (column + (column < 6 ? 0.5 : 1.5));
  }

  /** The middle of a player's tray, which is beside their home. */
  trayAlong(near: boolean): number {
    return near || this.track === "opposite" ? this.along(OFF) : this.end + this.tray / 2;
  }

  /** Each player's dice fall in the half on their right, clear of its rosette and of the bar. */
  diceSpot(near: boolean): Spot {
    return this.spot(this.start + this.pitch * (near ? 11.65 : 1.35), this.breadth / 2);
  }

  /** The rungs still to come queue up behind the dice, the next one on the rosette. */
  rungSpot(near: boolean, index: number): Spot {
    const fromEnd = 3 + index * 0.6;
    return this.spot(this.start + this.pitch * (near ? 13 - fromEnd : fromEnd), this.breadth / 2);
  }

  /** The middle of the half in which a player's dice fall, where a board has its rosette. */
  rosetteSpot(near: boolean): Spot {
    return this.spot(this.start + this.pitch * (near ? 10 : 3), this.breadth / 2);
  }

  /** An offered cube waits in the middle of a half, clear of the dice that were last thrown there. */
  offerSpot(near: boolean): Spot {
    return this.spot(this.start + this.pitch * (near ? 9.9 : 3.1), this.breadth / 2);
  }

  /** Room for a small button while the bar is empty, clear of the points, the dice and the cube. */
  get freeSpot(): Spot {
    if (this.upright) return this.spot(this.along(BAR), this.breadth * 0.28);
    // Games on a parallel track have rungs in both halves, and no cube on the bar.
    const along = this.track === "parallel" ? this.along(BAR) : this.start + this.pitch * 4.3;
    return this.spot(along, this.breadth / 2);
  }

  /** The cube rests on the bar: in the middle, or at its owner's end. */
  cubeSpot(near: boolean | null): Spot {
    const depth = near === null ? this.breadth / 2 : this.rail + this.die * 0.4;
    return this.spot(this.along(BAR), near ? this.breadth - depth : depth);
  }

  /** A spot `depth` in from the board's edge, at one of a player's own places. */
  inset(near: boolean, place: number, depth: number): Spot {
    const [along, onNearSide] = this.column(near, place);
    return this.spot(along, onNearSide ? this.breadth - depth : depth);
  }

  /** The centre of checker `index`, from 0, in a stack of `count`. Tall stacks overlap. */
  checkerSpot(near: boolean, place: number, index: number, count: number, pins = false): Spot {
    const { checker, rail, reach } = this;
    if (place === OFF) return this.inset(near, place, rail + (index + 0.6) * this.slab);
    const base = pins ? checker * PINNED_SHOWS : 0;
    const room = reach - checker - base - (place === BAR ? this.die : 0);
    // Waiting checkers lie close, leaving the foot of the tray to those that the other bears off.
    const spacing = place === WAITING ? room / 14 : room / Math.max(1, count - 1);
    const offset = base + checker / 2 + index * Math.min(checker, spacing);
    return this.inset(near, place, rail + (isPoint(place) ? offset : reach - offset));
  }

  /** Where the checker above a stack of `count` used to be. It shows even past a full point. */
  vacatedSpot(near: boolean, place: number, count: number): Spot {
    if (!isPoint(place)) return this.checkerSpot(near, place, count, count + 1);
    return this.inset(near, place, this.rail + Math.min((count + 0.5) * this.checker, this.reach));
  }

  /** The thickness of a checker standing on its edge in the tray. */
  get slab(): number {
    return this.reach / 15.2;
  }

  /** What a finger can hit: the place and the frame beside it, or the whole of the bar. */
  target(near: boolean, place: number): Box {
    const [along, onNearSide] = this.column(near, place);
    const half = (place === OFF || place === WAITING ? this.tray + 2 * this.end : this.pitch) / 2;
    const depth = place === BAR ? this.breadth : this.rail + this.reach;
    const a = this.spot(along - half, onNearSide ? this.breadth : 0);
    const b = this.spot(along + half, onNearSide ? this.breadth - depth : depth);
    const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
    return { x, y, width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) };
  }

  /** The place, in this player's numbering, on which a checker dropped at `spot` falls. */
  placeAt(near: boolean, { x, y }: Spot, waiting = false): number | null {
    const left = this.home === "left";
    const along = this.upright ? y : left ? this.length - x : x;
    const across = this.upright ? (left ? this.breadth - x : x) : y;
    const slack = this.pitch / 2;
    if (across < -slack || across > this.breadth + slack) return null;
    const onNearSide = across > this.breadth / 2;
    // A throw may overshoot the player's own tray by any distance.
    const towardsTray = this.trayAlong(near) > this.start ? along : this.length - along;
    if (towardsTray < -slack) return null;
    if (towardsTray >= this.start + 13 * this.pitch) {
      return waiting && onNearSide !== near ? WAITING : OFF;
    }
    const column = Math.min(12, Math.max(0, Math.floor((along - this.start) / this.pitch)));
    if (column === 6) return BAR;
    const fromEnd = column > 6 ? column - 1 : column;
    const point = onNearSide ? 12 - fromEnd : 13 + fromEnd;
    return near ? point : mirrored(point, this.track);
  }

  /** A checker that has yet to enter lies on the side that it will enter from. */
  private column(near: boolean, place: number): [along: number, onNearSide: boolean] {
    if (place === BAR) return [this.along(BAR), !near];
    if (!isPoint(place)) return [this.trayAlong(near), (place === OFF) === near];
    const seen = near ? place : mirrored(place, this.track);
    return [this.along(seen), seen <= 12];
  }
}
