import { rulesName } from "../i18n/names";
import { t as setup } from "../setup/strings";
import { Icon } from "../ui/Icon";
import type { LessonName, Preset } from "./lessons";
import { isFinished } from "./progress";
import { t } from "./strings";
import { words } from "./words";

export function LessonList({ lessons }: { lessons: LessonName[] }) {
  return (
    <ol class="rows lesson-list">
      {lessons.map((lesson, index) => (
        <li key={lesson}>
          <a class="row" href={`#/learn/${lesson}`}>
            <span class={isFinished(lesson) ? "lesson-mark lesson-done" : "lesson-mark"}>
              {isFinished(lesson) ? <Icon name="check" size={18} /> : index + 1}
            </span>
            <span class="row-words">
              <strong>{words.lessons[lesson].title}</strong>
              <span class="note">{words.lessons[lesson].about}</span>
            </span>
            {isFinished(lesson) && <span class="visually-hidden">{t.finished}</span>}
          </a>
        </li>
      ))}
    </ol>
  );
}

/** Links to pages of rules. */
export function RulesList(props: { presets: Preset[]; nameOf?(preset: Preset): string }) {
  const { presets, nameOf = rulesName } = props;
  return (
    <ul class="rows lesson-list">
      {presets.map((preset) => (
        <li key={preset}>
          <a class="row" href={`#/rules/${preset}`}>
            <span class="row-words">
              <strong>{nameOf(preset)}</strong>
              <span class="note">{setup.presets[preset]}</span>
            </span>
            <Icon name="next" size={18} />
          </a>
        </li>
      ))}
    </ul>
  );
}
