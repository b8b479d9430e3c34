/** A position in and out of the analysis board: pasted as an ID, and copied as one or as a picture. */

import { useState } from "preact/hooks";
import { isLight } from "../board";
import { refusalText } from "../library/causes";
import type { Identified } from "../protocol/calls";
import type { Player } from "../protocol/messages";
import { Button } from "../ui/Button";
import { copyText } from "../ui/clipboard";
import { TextField } from "../ui/fields";
import { toast } from "../ui/toast";
import { standingText } from "./Advice";
import { t } from "./analysis.strings";
import { copyPicture } from "./picture";
import type { Study } from "./study";

interface Props {
  study: Study;
  near: Player;
  identity?: Identified;
  /** Text that was no position, to be corrected. */
  refused?: string;
  onPaste(text: string): void;
}

export function Ids({ study, near, identity, refused, onPaste }: Props) {
  const [typed, setTyped] = useState(refused ?? "");
  const { rules } = study;
  const foreign = identity && !identity.gnu_id && !identity.xgid;
  const copier = (name: string, text?: string | null) => (
    <Button disabled={!text} onClick={() => text && copyText(text)}>
      {name}
    </Button>
  );
  function picture() {
    if (!identity) return;
    const light = isLight(0, near);
    const mover = `${t.onRoll}: ${t.colours[light ? "light" : "dark"]}`;
    const lines = [`${mover} · ${standingText(study, 0)}`, identity.xgid ?? identity.id];
    copyPicture({ position: identity.id, rules, lines, light }).catch((thrown) =>
      toast(refusalText(thrown)),
    );
  }
  return (
    <>
      <fieldset class="field">
        <legend class="field-label">{t.copyAs}</legend>
        <div class="actions study-copies">
          {foreign ? (
            copier(t.ownId, identity.id)
          ) : (
            <>
              {copier("XGID", identity?.xgid)}
              {copier("GNU ID", identity?.gnu_id)}
            </>
          )}
          <Button disabled={!identity} onClick={picture}>
            {t.picture}
          </Button>
        </div>
        {foreign && <p class="note">{t.noForeignId}</p>}
      </fieldset>
      <form
        class="study-paste"
        onSubmit={(event) => {
          event.preventDefault();
          onPaste(typed);
        }}
      >
        <TextField
          label={t.id}
          value={typed}
          onChange={setTyped}
          placeholder={identity?.id}
          autocapitalize="off"
          spellcheck={false}
        />
        <Button type="submit" disabled={!typed.trim()}>
          {t.load}
        </Button>
      </form>
    </>
  );
}
