import { useEffect } from "preact/hooks";
import { t as common } from "../i18n/strings";
import { warmUp } from "../local";
import { preferences } from "../preferences";
import { Button, LinkButton } from "../ui/Button";
import { Page } from "../ui/Page";
import { navigate } from "../ui/router";
import { LessonList, RulesList } from "./Lists";
import { COURSE, GAME_LESSONS, type Preset } from "./lessons";
import { isFinished, places } from "./progress";
import { t } from "./strings";
import "./learn.css";

function playTheNovice() {
  preferences.level.value = "novice";
  navigate("computer");
}

export default function Course() {
  useEffect(warmUp, []);
  const next = COURSE.find((lesson) => !isFinished(lesson));
  return (
    <Page title={common.learn}>
      <p>{next ? t.intro : t.graduated}</p>
      {next ? (
        <LinkButton to={`learn/${next}`} kind="primary" large>
          {next === COURSE[0] && !places.get(next)?.page ? t.begin : t.resume}
        </LinkButton>
      ) : (
        <Button kind="primary" large onClick={playTheNovice}>
          {t.play}
        </Button>
      )}
      <LessonList lessons={COURSE} />
      <h2>{t.otherGames}</h2>
      <RulesList presets={Object.keys(GAME_LESSONS) as Preset[]} />
      <h2>{t.tavlaRules}</h2>
      <RulesList presets={["coffeehouse", "strict", "backgammon"]} />
    </Page>
  );
}
