/** The choice of a game. Tavla's three sets of rules are one tap each, and its relatives one more. */

import { useState } from "preact/hooks";
import { t as common } from "../i18n/strings";
import { Button, LinkButton } from "../ui/Button";
import { Segmented } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { Sheet } from "../ui/Sheet";
import { type Preset, RELATIVES, readRules, TAVLA } from "./ruleset";
import { t } from "./strings";
import "./game-field.css";

interface Props {
  /** A ruleset's name. Choosing a game drops its switches. */
  value: string;
  onChange(preset: Preset): void;
}

export function GameField({ value, onChange }: Props) {
  const [choosing, setChoosing] = useState(false);
  const { preset, switches } = readRules(value);
  const relative = RELATIVES.includes(preset);
  const noCube = switches.some(([key, on]) => key === "cube" && !on);
  const options: [Preset, string][] = relative
    ? [
        ["coffeehouse", t.tavla],
        [preset, common.presets[preset]],
      ]
    : TAVLA.map((each) => [each, common.presets[each]]);
  return (
    <div class="game-field">
      <Segmented label={t.game} value={preset} {...{ options, onChange }} />
      <div class="game-about">
        <p class="note" aria-live="polite">
          {noCube ? t.noCube[relative ? "hypergammon" : "backgammon"] : t.presets[preset]}{" "}
          {relative && <a href={`#/rules/${preset}`}>{common.howToPlay}</a>}
        </p>
        <Button onClick={() => setChoosing(true)}>{t.otherGames}</Button>
      </div>
      {choosing && (
        <Sheet class="game-sheet" title={t.otherGames} onClose={() => setChoosing(false)}>
          <ul class="rows">
            {RELATIVES.map((each) => (
              <Relative
                key={each}
                preset={each}
                chosen={each === preset}
                onChoose={() => {
                  setChoosing(false);
                  if (each !== preset) onChange(each);
                }}
              />
            ))}
          </ul>
        </Sheet>
      )}
    </div>
  );
}

function Relative({
  preset,
  chosen,
  onChoose,
}: {
  preset: Preset;
  chosen: boolean;
  onChoose(): void;
}) {
  const name = common.presets[preset];
  return (
    <li>
      <button type="button" class="row" aria-current={chosen || undefined} onClick={onChoose}>
        <span class="game-words">
          <strong>
            {name} {chosen && <Icon name="check" size={16} />}
          </strong>
          <span class="note">{t.presets[preset]}</span>
        </span>
      </button>
      <LinkButton to={`rules/${preset}`} icon="book" label={t.rulesOf(name)} />
    </li>
  );
}
