/** One game's rules, with its opening position and its lessons. */

import { Fragment } from "preact";
import { Board } from "../board";
import { gameName, rulesName } from "../i18n/names";
import { t as common } from "../i18n/strings";
import { preferences } from "../preferences";
import { GAMES } from "../protocol/setup";
import { ALIASES, STARTS } from "../protocol/starts";
import { t as setup } from "../setup/strings";
import { Button, LinkButton } from "../ui/Button";
import { Lost } from "../ui/Lost";
import { Page } from "../ui/Page";
import { navigate, previousAddress } from "../ui/router";
import { LessonList, RulesList } from "./Lists";
import { DIRECTION, GAME_LESSONS, type Preset } from "./lessons";
import { t } from "./rules.strings";
import { rulesOf } from "./words";
import "./learn.css";

function GameRules({ preset }: { preset: Preset }) {
  const lessons = GAME_LESSONS[preset];
  const back = previousAddress() ?? "learn";
  function play() {
    preferences.rules.value = preset;
    navigate("computer");
  }
  return (
    <Page title={rulesName(preset)} back={back}>
      <p>{setup.presets[preset]}</p>
      {preset === "tavli" ? (
        <RulesList
          presets={["coffeehouse", "plakoto", "fevga"]}
          nameOf={(each) => gameName(GAMES[each][0])}
        />
      ) : (
        <div class="rules-board" inert>
          <Board numbered {...STARTS[preset]} {...DIRECTION} />
        </div>
      )}
      <dl class="rules-text">
        {Object.values(rulesOf(preset)).map(({ title, text }) => (
          <Fragment key={title}>
            <dt>{title}</dt>
            <dd>{text}</dd>
          </Fragment>
        ))}
      </dl>
      {lessons ? (
        <>
          <h2>{t.tryIt}</h2>
          <LessonList lessons={lessons} />
        </>
      ) : (
        back !== "learn" && <LinkButton to="learn">{common.learn}</LinkButton>
      )}
      {back === "learn" && (
        <Button kind="primary" large onClick={play}>
          {t.play}
        </Button>
      )}
    </Page>
  );
}

export default function Rules(props: { preset: string }) {
  const name = props.preset.toLowerCase();
  const preset = Object.entries(ALIASES).find(([alias]) => alias === name)?.[1] ?? name;
  return Object.hasOwn(STARTS, preset) ? <GameRules preset={preset as Preset} /> : <Lost />;
}
