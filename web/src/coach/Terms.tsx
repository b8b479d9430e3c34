/** The analysis board's fields: the dice, and the match around the position. */

import { rulesName } from "../i18n/names";
import { t as common } from "../i18n/strings";
import type { Layout } from "../protocol/calls";
import { Select, Switch } from "../ui/fields";
import { openPlay } from "./Advice";
import { t } from "./analysis.strings";
import { rolled } from "./editing";
import { t as coach } from "./strings";
import type { Study } from "./study";

type Change = (part: Partial<Layout>) => void;

export const DEPTHS = [0, 1, 2, 3];
const CUBES = [2, 4, 8, 16, 32, 64];

const upTo = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);

export const counting = (first: number, last: number) =>
  upTo(first, last).map((value) => [value, String(value)] as const);

export function DiceFields(props: {
  layout: Layout;
  depth: number;
  onChange: Change;
  onDepth(depth: number): void;
}) {
  const { dice } = props.layout;
  const field = (label: string, which: 0 | 1) => (
    <Select
      label={label}
      value={dice?.[which] ?? 0}
      options={[[0, "–"], ...counting(1, 6)]}
      onChange={(face) => {
        const faces: [number, number] = dice ? [...dice] : [face, face];
        faces[which] = face;
        props.onChange(rolled(face ? faces : null));
      }}
    />
  );
  return (
    <div class="study-dice">
      {field(t.firstDie, 0)}
      {field(t.secondDie, 1)}
      <Select
        label={t.depth}
        value={props.depth}
        options={DEPTHS.map((each) => [each, `${each}`])}
        onChange={props.onDepth}
      />
    </div>
  );
}

export function MatchFields(props: {
  study: Study;
  onChange: Change;
  onRules(rules: string): void;
}) {
  const { study, onChange, onRules } = props;
  const { layout, rules, has_cube: hasCube } = study;
  const { length, score, cube, crawford, jacoby, beavers } = layout;
  const rulesets = new Set([...Object.keys(common.presets), rules]);
  const points = counting(0, Math.max(0, length - 1));
  // A cube that the opponent owns is given as a negative value.
  const owned = cube.owner === 1 ? -cube.value : cube.value;
  const cubes = new Set([1, ...CUBES.flatMap((value) => [value, -value]), owned]);
  return (
    <>
      <div class="pair match-fields">
        <Select
          label={t.rules}
          value={rules}
          options={[...rulesets].map((name) => [name, rulesName(name)])}
          onChange={onRules}
        />
        <Select
          label={t.length}
          value={length}
          options={upTo(0, 25).map((each) => [
            each,
            each ? common.matchTo(each) : openPlay(hasCube),
          ])}
          onChange={(value) => onChange({ length: value })}
        />
        {length > 1 && (
          <>
            <Select
              label={t.myScore}
              value={score[0]}
              options={points}
              onChange={(mine) => onChange({ score: [mine, score[1]] })}
            />
            <Select
              label={t.theirScore}
              value={score[1]}
              options={points}
              onChange={(theirs) => onChange({ score: [score[0], theirs] })}
            />
          </>
        )}
      </div>
      {hasCube && !crawford && (
        <Select
          label={t.cube}
          value={owned}
          options={[...cubes].map((each) => [
            each,
            each === 1 ? t.centred : t.cubes(Math.abs(each), each > 0),
          ])}
          onChange={(each) =>
            onChange({
              cube: { value: Math.abs(each), owner: each === 1 ? null : each > 0 ? 0 : 1 },
            })
          }
        />
      )}
      {study.has_jacoby && !length && (
        <Switch
          label={coach.jacoby}
          note={t.jacobyNote}
          value={jacoby}
          onChange={(on) => onChange({ jacoby: on })}
        />
      )}
      {hasCube && !length && (
        <Switch
          label={coach.beavers}
          note={t.beaversNote}
          value={beavers}
          onChange={(on) => onChange({ beavers: on })}
        />
      )}
      {hasCube && length > 1 && score.includes(length - 1) && (
        <Switch label={t.crawford} value={crawford} onChange={(on) => onChange({ crawford: on })} />
      )}
    </>
  );
}
