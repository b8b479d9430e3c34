/** The two sides of a knock: a guest who typed the code, and the host who compares check words. */

import type { ComponentChildren } from "preact";
import { playerName } from "../i18n/names";
import { t as common } from "../i18n/strings";
import { Button, LinkButton } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { contested, knocks, ownWord } from "./knocks";
import { t } from "./strings";
import "./relay.css";

function Word({ word }: { word: string }) {
  return (
    <p class="check-word" translate={false}>
      <span class="visually-hidden">{t.checkWord}: </span>
      {word}
    </p>
  );
}

/** For the top of the host's waiting room. */
export function Door() {
  return (
    <div class="stack door" aria-live="polite">
      {contested.value && <p class="problem">{t.contested}</p>}
      {knocks.value.map((knock) => (
        <section key={knock.key} class="card knock">
          <h2>{t.knocks(playerName(knock, 1))}</h2>
          <Word word={knock.word} />
          <p class="note">{t.compare}</p>
          <div class="actions">
            <Button onClick={() => knock.answer(false)}>{t.decline}</Button>
            <Button kind="primary" onClick={() => knock.answer(true)}>
              {t.admit}
            </Button>
          </div>
        </section>
      ))}
    </div>
  );
}

/** Stands in for its children while the host has yet to answer. */
export function Knocking({ children }: { children: ComponentChildren }) {
  if (!ownWord.value) return children;
  return (
    <Notice icon="shield" title={t.waiting} text={t.readOut}>
      <Word word={ownWord.value} />
      <LinkButton to="">{common.cancel}</LinkButton>
    </Notice>
  );
}
