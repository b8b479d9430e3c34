/**
 * Each feature keeps its words in a file whose name ends in `strings.ts`, exported as `t`.
 * The Turkish must have the shape of the English, so a missing string fails the type check.
 */

import { language } from "./language";

type Phrase = string | ((...parts: never[]) => string);

export interface Strings {
  readonly [key: string]: Phrase | Strings;
}

/** Reading a string subscribes to the language: read it while rendering, not at import. */
export function translate<T extends Strings>(en: T, tr: NoInfer<T>): Readonly<T> {
  const t = {};
  for (const key of Object.keys({ ...en, ...tr })) {
    const get = () => (language.value === "tr" ? tr : en)[key];
    Object.defineProperty(t, key, { get, enumerable: true });
  }
  return t as T;
}
