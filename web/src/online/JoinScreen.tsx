/** Where an invite leads: who is waiting and on what terms, before the guest sits down. */

import { useEffect } from "preact/hooks";
import { navigate } from "../app/router";
import { NameField } from "../menu/SetupForm";
import { preferences } from "../settings/preferences";
import { Button, LinkButton } from "../ui/Button";
import { Page } from "../ui/Page";
import { readCode } from "./codes";
import { peekAt } from "./enter";
import { useOpen } from "./lifetime";
import { BadCode, Reaching, Stopped } from "./Stopped";
import { newSecret, seatAt, takeSeat } from "./seats";
import { t } from "./strings";
import { Terms } from "./Terms";

function Invitation({ code }: { code: string }) {
  const errand = useOpen(() => peekAt(code));
  const [invite, fault, held] = [errand.outcome.value, errand.fault.value, seatAt(code)];
  const returning = held && invite?.full;
  useEffect(() => {
    if (returning) navigate(`room/${code}`, { replace: true });
  }, [returning, code]);

  if (fault?.final) return <Stopped fault={fault} code={code} />;
  if (!invite || returning) return <Reaching fault={fault} />;
  if (invite.full) return <Stopped fault={{ code: "room_full", message: "" }} code={code} />;
  return (
    <Page title={t.room(code)} class="invitation">
      <p class="invitation-lead">{invite.host ? t.invitedBy(invite.host) : t.invited}</p>
      <Terms terms={invite.terms} />
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          takeSeat(code, newSecret(), { joining: preferences.name.peek() });
          navigate(`room/${code}`, { replace: true });
        }}
      >
        <NameField />
        {held && (
          <>
            <p class="note">{t.alreadySeated}</p>
            <LinkButton to={`room/${code}`}>{t.backToSeat}</LinkButton>
          </>
        )}
        <Button type="submit" kind="primary" large>
          {t.sitDown}
        </Button>
      </form>
    </Page>
  );
}

export default function JoinScreen(props: { code: string }) {
  const code = readCode(props.code);
  return code ? <Invitation code={code} /> : <BadCode />;
}
