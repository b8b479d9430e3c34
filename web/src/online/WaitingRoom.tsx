import { rulesName } from "../i18n/names";
import { t as common } from "../i18n/strings";
import type { View } from "../protocol/messages";
import type { Session } from "../session/types";
import { Page } from "../ui/Page";
import { linkTo } from "./codes";
import { Share } from "./Share";
import { linkTrouble } from "./Status";
import { t } from "./strings";

/** The creator's screen until a guest sits down. */
export function WaitingRoom({ session, view }: { session: Session; view: View }) {
  const { length, rules, clock } = view.terms;
  const terms = [common.matchTo(length), rulesName(rules.name), clock && t.clock];
  return (
    <Page title={t.inviteTitle} class="waiting-room">
      <div class="card stack">
        <dl class="room-code">
          <dt class="note">{t.code}</dt>
          <dd translate={false}>{view.code}</dd>
        </dl>
        <Share link={linkTo(`join/${view.code}`)} message={t.inviteMessage} />
      </div>
      <div class="waiting-room-state">
        <p role="status">
          <span class="pulse" />
          {linkTrouble(session) ?? t.waitingForGuest}
        </p>
        <p class="note">{terms.filter(Boolean).join(" · ")}</p>
      </div>
    </Page>
  );
}
