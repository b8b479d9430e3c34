import { t } from "../i18n/strings";
import { toast } from "./toast";

/** The old way, which is the only way on plain HTTP. */
function copyByCommand(text: string): boolean {
  const focused = document.activeElement;
  const holder = document.createElement("textarea");
  Object.assign(holder, { value: text, readOnly: true, className: "visually-hidden" });
  // Whatever is outside an open dialog cannot be selected.
  (focused?.closest("dialog") ?? document.querySelector("dialog[open]") ?? document.body).append(
    holder,
  );
  holder.select();
  const copied = document.execCommand("copy");
  holder.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/** Copies, and tells the player whether it worked. */
export async function copyText(text: string): Promise<void> {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = copyByCommand(text);
  }
  toast(copied ? t.copied : t.notCopied);
}
