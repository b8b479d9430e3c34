import type { ComponentChildren } from "preact";
import { rulesName } from "../i18n/names";
import { t as common } from "../i18n/strings";
import { durationText, HOUR } from "../people/matches";
import type { TimeControl } from "../protocol/messages";
import { presetOf, TAVLA } from "../setup/ruleset";
import { t as setup } from "../setup/strings";
import { minutesText } from "./paces";
import { t } from "./strings";
import "./online.css";

export function clockText({ reserve, delay }: TimeControl): string {
  return t.clockTerms(minutesText(reserve), delay);
}

export const hoursText = (hours: number) => t.perMove(durationText(hours * HOUR, "long"));

/** The rules of a money session that are on. */
export function stakesOf(terms: Pick<Props, "jacoby" | "beavers">): string[] {
  return (["jacoby", "beavers"] as const).flatMap((key) =>
    terms[key] ? common.switches[key] : [],
  );
}

interface Props {
  jacoby?: boolean;
  beavers?: boolean;
  rules: string;
  length: number;
  clock?: TimeControl | null;
  hours?: number | null;
  rated?: boolean;
}

/** What a guest agrees to by sitting down. */
export function TermsCard({ rules, length, clock, hours, rated, ...stakes }: Props) {
  const presets: Record<string, string | undefined> = setup.presets;
  const preset = presetOf(rules);
  const about = TAVLA.includes(preset) ? (
    presets[rules]
  ) : (
    <>
      {presets[preset]} <a href={`#/rules/${preset}`}>{common.howToPlay}</a>
    </>
  );
  const rows: [string, string, ComponentChildren?][] = [
    [t.length, common.matchTo(length), rated ? t.rated : !length && t.session],
    [setup.rules, [rulesName(rules), ...stakesOf(stakes)].join(" · "), about],
    [t.clock, hours ? hoursText(hours) : clock ? clockText(clock) : t.paces.none],
  ];
  return (
    <dl class="card terms">
      {rows.map(([label, value, note]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {value}
            {note && <span class="note">{note}</span>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
