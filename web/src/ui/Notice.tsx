/** Whole screens that say only one thing. */

import type { ComponentChildren } from "preact";
import { t } from "../i18n/strings";
import { LinkButton } from "./Button";
import { Icon, type IconName } from "./Icon";
import { Heading } from "./Page";

interface Props {
  title: string;
  text?: string;
  /** The cause as it was reported, in English. */
  detail?: string;
  icon?: IconName;
  /** Buttons. Without any, there is one for the menu. */
  children?: ComponentChildren;
}

export function Notice({ title, text, detail, icon = "warning", children }: Props) {
  return (
    <main class="page notice">
      <Icon name={icon} size={44} />
      <Heading title={title} />
      {text && <p role="alert">{text}</p>}
      {detail && (
        <p class="note" lang="en">
          {detail}
        </p>
      )}
      <div class="actions">
        {children ?? (
          <LinkButton to="" kind="primary">
            {t.menu}
          </LinkButton>
        )}
      </div>
    </main>
  );
}

/** `progress` runs from 0 to 1. */
export function Waiting({ title = t.loading, progress }: { title?: string; progress?: number }) {
  return (
    <main class="page notice waiting">
      <Icon name="tea" size={44} />
      <h1>{title}</h1>
      {progress !== undefined && <progress class="progress" aria-label={title} value={progress} />}
    </main>
  );
}
