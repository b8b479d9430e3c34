/** Numbers as the page's language writes them, with a true minus sign. */

import { language } from "./language";

function written(value: number, digits: number, signed: boolean, style: "decimal" | "percent") {
  const options: Intl.NumberFormatOptions = {
    style,
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    signDisplay: signed ? "exceptZero" : "auto",
  };
  return value.toLocaleString(language.value, options).replace("-", "−");
}

export function decimal(value: number, digits: number, signed = false): string {
  return written(value, digits, signed, "decimal");
}

export function percent(share: number, digits = 0, signed = false): string {
  return written(share, digits, signed, "percent");
}
