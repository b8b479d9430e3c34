/** What the analysis board shows of a position that is not being set up. */

import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type BoardProps, Turn } from "../board";
import { t as common } from "../i18n/strings";
import { refusalText } from "../library/causes";
import { call } from "../local";
import { Loading } from "../local/Delay";
import type { Candidate, Identified, Layout } from "../protocol/calls";
import type { Player } from "../protocol/messages";
import { Button } from "../ui/Button";
import { Segmented } from "../ui/fields";
import { toast } from "../ui/toast";
import { Candidates, CubeVerdict, standingText } from "./Advice";
import { t } from "./analysis.strings";
import { rolled } from "./editing";
import { studyTools } from "./on-demand";
import { t as coach, playText } from "./strings";
import { checkersIn, type Hops, hopsOf, playOn, type Study, useAdvice } from "./study";
import { DiceFields } from "./Terms";
import { Trouble } from "./Trouble";

const ROLLED_OUT = 3;

type Tab = keyof typeof t.tabs;

interface Props {
  study: Study | null;
  /** Without it nothing is analysed. */
  identity?: Identified;
  /** The position is impossible, so it has no identity to wait for. */
  failed: boolean;
  near: Player;
  tried: Hops;
  tab: string;
  depth: number;
  onChange(part: Partial<Layout>): void;
  onStudy(study: Study, passes: boolean): void;
  onTry(play: Hops): void;
  onTab(tab: string): void;
  onDepth(depth: number): void;
}

interface Findings {
  /** For the board. */
  marks?: Partial<BoardProps>;
  /** In the board's place. */
  boards?: ComponentChildren;
  panel?: ComponentChildren;
}

function tabsFor({ dice, cause }: Layout): Tab[] {
  if (!dice) return cause === "roll" ? ["best", "rollout", "rolls", "scores"] : ["best", "scores"];
  return ["best", "compare", "rollout", ...(cause === "roll" ? ["rolls" as const] : []), "scores"];
}

/** The player's own play of the dice. Once it is whole, it is handed over and taken back. */
function useTrying({ study, identity, onTry }: Props): Turn | null {
  const turn = useMemo(
    () =>
      study && identity?.graph
        ? new Turn(identity.graph, identity.owed, checkersIn(study.layout), 0)
        : null,
    [identity],
  );
  const steps = turn?.steps.value;
  useEffect(() => {
    if (!turn?.complete.value || !steps?.length) return;
    onTry(hopsOf(steps));
    turn.stage([]);
  }, [steps]);
  return turn;
}

export function useFindings(props: Props): Findings {
  const { study, identity, near, tried, depth, onChange } = props;
  const subject = study && identity ? { position: identity.id, rules: study.rules, depth } : null;
  const answers = useAdvice(subject, tried);
  const turn = useTrying(props);
  const [picked, pick] = useState<Candidate | null>(null);
  const [rivalled, setRival] = useState<Candidate | null>(null);
  useEffect(() => pick(null), [identity?.id, tried]);
  // A table stays as it is while the dice or the score that were picked in it get their ID.
  const settled = useRef<{ study: Study; identity: Identified }>(null);
  if (study && identity) settled.current = { study, identity };
  if (!study) return {};

  const { layout, rules, is_tavla: isTavla } = study;
  const advice = answers.value;
  const plays = advice?.plays ?? [];
  const listed = (play?: Candidate | null) => plays.find((each) => each.result === play?.result);
  const own = listed(advice?.tried);
  const shown = listed(picked) ?? own ?? plays[0];
  const rival = listed(rivalled) ?? plays.find((each) => each !== shown);
  const tabs = tabsFor(layout);
  const tab = tabs.find((each) => each === props.tab) ?? "best";
  const tools = tab === "best" ? undefined : studyTools();
  const pair = shown && rival && ([shown, rival] as const);

  async function makePlay({ steps, die }: Candidate) {
    if (!subject) return;
    const { position } = subject;
    const next = await call("analysis.after", { position, rules, steps: hopsOf(steps), die });
    props.onStudy(next.posed, next.passes);
  }

  function tool() {
    if (tools === null) return <p class="problem">{coach.toolsLost}</p>;
    if (!tools || !settled.current) return <Loading words={coach.thinking} />;
    const { study: known, identity: ids } = settled.current;
    const table = { rules: known.rules, depth };
    if (tab === "rolls") {
      const onRoll = (dice: [number, number]) => onChange(rolled(dice));
      return (
        <tools.Rolls {...table} position={ids.before_roll} thrown={layout.dice} onRoll={onRoll} />
      );
    }
    if (tab === "scores") {
      return <tools.Scores {...table} position={ids.id} layout={known.layout} onScore={onChange} />;
    }
    if (!subject || !advice || answers.busy) return <Loading words={coach.thinking} />;
    if (tab === "rollout") {
      const first = plays.filter(
        (play, rank) => rank < ROLLED_OUT || play === shown || play === own,
      );
      return <tools.Rollout {...{ ...subject, plays, first, isTavla }} onShow={pick} />;
    }
    if (!pair) return <p class="card">{t.nothingToCompare}</p>;
    return <tools.Comparison {...{ subject, plays, pair, isTavla }} onPair={[pick, setRival]} />;
  }

  const best = advice && (
    <>
      {advice.cube && <CubeVerdict cube={advice.cube} isTavla={isTavla} />}
      {!advice.cube && !shown && <p class="card">{coach.noPlay}</p>}
      {shown && <Candidates {...{ plays, shown, isTavla }} played={own} onShow={pick} />}
      {shown && layout.dice && <p class="note">{t.tryYours}</p>}
    </>
  );
  const busy = identity ? answers.busy : !props.failed;
  const settings = identity?.settings;
  const report = (thrown: unknown) => toast(refusalText(thrown));
  const panel = (
    <>
      <p class="note study-standing">
        <span>{standingText(study, near)}</span>
        <span>{identity && t.pips(identity.pips[near], identity.pips[near ? 0 : 1])}</span>
      </p>
      <DiceFields {...{ layout, depth, onChange }} onDepth={props.onDepth} />
      <div class="study-tabs">
        <Segmented<Tab>
          label={t.show}
          value={tab}
          options={tabs.map((each) => [each, t.tabs[each]])}
          onChange={(each) => props.onTab(each === "best" ? "" : each)}
        />
      </div>
      <div class="stack study-findings" aria-busy={busy}>
        <Trouble {...answers} />
        {tab === "best" ? best : !answers.failure && !props.failed && tool()}
        {tab === "best" && busy && <p class="note">{coach.thinking}</p>}
      </div>
      <div class="actions">
        {shown && (
          <Button icon="next" onClick={() => makePlay(shown).catch(report)}>
            {t.makePlay(playText(shown))}
          </Button>
        )}
        <Button
          kind="primary"
          icon="dice"
          disabled={!settings}
          onClick={() => settings && playOn(settings).catch(report)}
        >
          {t.playOn}
        </Button>
      </div>
    </>
  );
  return {
    panel,
    marks: {
      turn,
      dice: layout.dice && { player: 0, values: layout.dice },
      ladder: identity && { player: 0, ahead: identity.rungs },
      arrows: turn?.steps.value.length ? [] : shown?.steps,
      button: !!turn?.steps.value.length && (
        <Button icon="undo" label={common.back} onClick={() => turn.stage([])} />
      ),
    },
    boards:
      tab === "compare" && tools && subject && pair ? (
        <tools.TwoBoards {...{ subject, pair, near }} cube={study.has_cube ? layout.cube : null} />
      ) : undefined,
  };
}
