/** The way in to everything that there is to study. */

import { useEffect, useState } from "preact/hooks";
import { t as common } from "../i18n/strings";
import { warmUp } from "../local";
import { Icon, type IconName } from "../ui/Icon";
import { Page } from "../ui/Page";
import { GRADES, RELATIVES } from "./material";
import { countRight, dayNumber, resultsOf, streak } from "./results";
import { type Collection, DAILY, ofGame, ofGrade } from "./stock-questions";
import { t } from "./strings";
import "./desk.css";

function Way({
  to,
  icon,
  title,
  note,
}: {
  to: string;
  icon: IconName;
  title: string;
  note: string;
}) {
  return (
    <li>
      <a class="row" href={`#/${to}`}>
        <Icon name={icon} />
        <span class="row-words">
          <strong>{title}</strong>
          <span class="note">{note}</span>
        </span>
        <Icon name="next" size={18} />
      </a>
    </li>
  );
}

function PuzzlesWay({ name, title, set, load }: Collection) {
  const [keys, setKeys] = useState<string[]>([]);
  useEffect(() => {
    // Without them only the count is missing, and a puzzle's own screen says why.
    load().then(
      (questions) => setKeys(questions.map(({ key }) => key)),
      () => {},
    );
  }, []);
  const note = keys.length
    ? t.solved(countRight(keys, resultsOf(set)), keys.length)
    : common.loading;
  return <Way to={`study/puzzles/${name}`} icon="target" title={title} note={note} />;
}

export default function Desk() {
  useEffect(warmUp, []);
  const daily = resultsOf(DAILY);
  const today = daily[dayNumber()];
  const news = [
    today ? (today.right ? t.dailySolved : t.dailyMissed) : t.dailyNote,
    t.streak(streak(daily)),
  ];
  return (
    <Page title={t.study} class="desk">
      <ul class="rows">
        <Way
          to="study/daily"
          icon={today?.right ? "check" : "tea"}
          title={t.daily}
          note={news.filter(Boolean).join(" · ")}
        />
        {GRADES.map((grade) => (
          <PuzzlesWay key={grade} {...ofGrade(grade)} />
        ))}
        <Way to="study/book" icon="book" title={t.book} note={t.bookWay} />
      </ul>
      <h2>{t.ownGames}</h2>
      <ul class="rows">
        <Way to="study/progress" icon="chart" title={t.progress} note={t.progressWay} />
        <Way to="study/errors" icon="eye" title={t.errors} note={t.errorsWay} />
        <Way to="history" icon="open" title={common.history} note={t.historyWay} />
      </ul>
      <h2>{t.otherPuzzles}</h2>
      <ul class="rows">
        {RELATIVES.map((game) => (
          <PuzzlesWay key={game} {...ofGame(game)} />
        ))}
      </ul>
    </Page>
  );
}
