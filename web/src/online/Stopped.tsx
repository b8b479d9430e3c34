/** The screens that stand in for a room: while it is being reached, and when it cannot be had. */

import { t as common } from "../i18n/strings";
import type { Fault } from "../session/types";
import { Button, LinkButton } from "../ui/Button";
import { Notice, Waiting } from "../ui/Notice";
import { useElapsed } from "./lifetime";
import { t } from "./strings";
import "./online.css";

/** After this long without an answer, the player is told that the page is still trying. */
export const SLOW_MS = 6000;

export function faultWords({ code }: Pick<Fault, "code">): { title: string; text: string } {
  const known: Record<string, typeof t.faults.broken | undefined> = t.faults;
  return known[code] ?? t.faults.broken;
}

export function Reaching({ fault }: { fault: Fault | null }) {
  const slow = useElapsed(SLOW_MS);
  if (!fault && !slow) return <Waiting title={t.connecting} />;
  const text = fault ? faultWords(fault).text : t.unreachable;
  return <Notice icon="globe" title={t.connecting} text={text} />;
}

export function Stopped({
  fault,
  code,
}: {
  fault: Pick<Fault, "code" | "message">;
  code?: string;
}) {
  const words = faultWords(fault);
  const lost = ["bad_code", "unknown_room"].includes(fault.code);
  const unseated = ["room_full", "unknown_seat"].includes(fault.code);
  const cheated = fault.code === "dice_mismatch";
  return (
    <div class={cheated ? "alarm" : undefined}>
      <Notice {...words} detail={lost || unseated ? undefined : fault.message}>
        {lost && (
          <LinkButton to="online" kind="primary">
            {t.anotherCode}
          </LinkButton>
        )}
        {unseated && (
          <LinkButton to={`watch/${code}`} kind="primary" icon="eye">
            {t.watch}
          </LinkButton>
        )}
        {!lost && !unseated && !cheated && (
          <Button kind="primary" onClick={() => location.reload()}>
            {common.retry}
          </Button>
        )}
        <LinkButton to="">{common.menu}</LinkButton>
      </Notice>
    </div>
  );
}

export function BadCode() {
  return <Stopped fault={{ code: "bad_code", message: "" }} />;
}
