import type { ComponentType } from "preact";
import { rulesName } from "../i18n/names";
import { t as common } from "../i18n/strings";
import type { View } from "../protocol/messages";
import type { Session } from "../session/types";
import { Page } from "../ui/Page";
import { Share } from "./Share";
import { linkTrouble } from "./Status";
import { t } from "./strings";

interface Props {
  session: Session;
  view: View;
  invite: string;
  /** On a relay, where a guest who typed the code is let in. */
  Door?: ComponentType;
}

/** The creator's screen until a guest sits down. */
export function WaitingRoom({ session, view, invite, Door }: Props) {
  const { length, rules, clock } = view.terms;
  const terms = [common.matchTo(length), rulesName(rules.name), clock && t.clock];
  return (
    <Page title={t.inviteTitle} class="waiting-room">
      {Door && <Door />}
      <div class="card stack">
        <dl class="room-code">
          <dt class="note">{t.code}</dt>
          <dd translate={false}>{view.code}</dd>
        </dl>
        <Share link={invite} message={t.inviteMessage} />
      </div>
      <div class="waiting-room-state">
        <p role="status">
          <span class="pulse" />
          {linkTrouble(session) ?? t.waitingForGuest}
        </p>
        <p class="note">{terms.filter(Boolean).join(" · ")}</p>
        {Door && <p class="note">{t.comeBack}</p>}
      </div>
    </Page>
  );
}
