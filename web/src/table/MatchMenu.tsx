/** The table's one menu, and the sheets that it leads to. */

import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { other } from "../board/places";
import type { AllDoubles } from "../company/DoublesGap";
import { rulesName } from "../i18n/names";
import { t as common } from "../i18n/strings";
import { preferences } from "../preferences";
import { SettingsSheet } from "../settings/SettingsSheet";
import { presetOf } from "../setup/ruleset";
import { Button, LinkButton } from "../ui/Button";
import { bound, Switch } from "../ui/fields";
import { Sheet } from "../ui/Sheet";
import { LeaveSheet, leaveLabel, ResignSheet } from "./Conceding";
import { computerOf } from "./company";
import type { Controls } from "./controls";
import { FixedDice } from "./FixedDice";
import { NamesSheet } from "./NamesSheet";
import { hasSeries, seatingOf } from "./seating";
import { t } from "./strings";
import { Tally } from "./Tally";

export type MenuPage = "menu" | "settings" | "tally" | "names" | "resign" | "leave" | null;

interface Props {
  controls: Controls;
  page: Signal<MenuPage>;
  onExit(): void;
  exitNote?: string;
  allDoubles?(): Promise<AllDoubles>;
  sharing: ComponentChildren;
  leaving: ComponentChildren;
}

function Group({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="table-group">
      <h3>{title}</h3>
      {children}
    </section>
  );
}

export function MatchMenu({ controls, page, onExit, ...props }: Props) {
  // The cost of resigning comes from the newest view, not from a frame still being played back.
  const view = controls.session.view.value ?? controls.view.value;
  const { shared, owner } = seatingOf(view);
  const open = (next: MenuPage) => () => {
    page.value = next;
  };
  const sheet = { controls, view, onClose: open(null) };

  if (page.value === "settings") return <SettingsSheet onClose={sheet.onClose} />;
  if (page.value === "names") return <NamesSheet session={controls.session} {...sheet} />;
  if (page.value === "leave") return <LeaveSheet {...sheet} />;
  if (page.value === "resign" && view.resign_value) {
    return <ResignSheet full={view.resign_value} {...sheet} />;
  }
  if (page.value === "tally") {
    return (
      <Sheet key="tally" title={t.tally} onClose={sheet.onClose}>
        <Tally view={view} allDoubles={computerOf(view) ? props.allDoubles : undefined}>
          <FixedDice session={controls.session} />
        </Tally>
      </Sheet>
    );
  }

  function correct() {
    page.value = null;
    controls.entering.value = "correction";
  }
  const facts = [
    rulesName(view.terms.rules.name),
    view.terms.jacoby && common.switches.jacoby,
    view.terms.beavers && common.switches.beavers,
    t.game(view.game_number),
    hasSeries(view) && t.matchesWon(view.wins[owner], view.wins[other(owner)]),
  ];
  const { remarks } = preferences;
  const keptHere = view.allowed.includes("leave") && view.terms.dice !== "checked";
  const exitNote = props.exitNote ?? (keptHere && t.exitNote);
  return (
    <Sheet
      key="menu"
      class="table-menu"
      title={common.matchTo(view.terms.length)}
      onClose={sheet.onClose}
    >
      <div>
        <p class="note table-facts">{facts.filter(Boolean).join(" · ")}</p>
        {view.seat !== null && (
          <Switch label={t.quickPlay} note={t.quickPlayNote} {...bound(preferences.quickPlay)} />
        )}
        <Switch label={t.sound} {...bound(preferences.sound)} />
      </div>
      <Group title={t.thisMatch}>
        <Button icon="chart" onClick={open("tally")}>
          {t.tally}
        </Button>
        <Button icon="settings" onClick={open("settings")}>
          {common.settings}
        </Button>
        <LinkButton icon="book" to={`rules/${presetOf(view.terms.rules.name)}`}>
          {common.howToPlay}
        </LinkButton>
        {view.allowed.includes("rename") && (
          <Button icon="pair" onClick={open("names")}>
            {t.names(shared)}
          </Button>
        )}
        {computerOf(view) && (
          <Button icon="chat" onClick={() => (remarks.value = !remarks.value)}>
            {remarks.value ? t.mute : t.unmute}
          </Button>
        )}
        {view.allowed.includes("correct") && (
          <Button icon="dice" onClick={correct}>
            {t.correctDice}
          </Button>
        )}
      </Group>
      <Group title={t.sharing}>{props.sharing}</Group>
      <Group title={t.leaving}>
        {view.allowed.includes("resign") && (
          <Button icon="flag" onClick={open("resign")}>
            {t.resignGame}
          </Button>
        )}
        {view.allowed.includes("leave") && (
          <Button icon="close" onClick={open("leave")}>
            {leaveLabel(view)}
          </Button>
        )}
        {props.leaving}
        {/* Above the button, or a small screen shows the button without its warning. */}
        {exitNote && <p class="note">{exitNote}</p>}
        <Button class="table-exit" icon="home" onClick={() => onExit()}>
          {t.exit}
        </Button>
      </Group>
    </Sheet>
  );
}
