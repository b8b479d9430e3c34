import { expect, test } from "vitest";
import { openPreferences } from "./preferences";

/** As the first release wrote it. Every later release must read it. */
const VERSION_1 = '{"version":1,"values":{"language":"tr","sound":false,"length":7,"name":"Işıl"}}';

function shelf(text: string | null = null) {
  const storage = {
    getItem: () => text,
    setItem(_: string, value: string) {
      text = value;
    },
  };
  return () => storage;
}

test("preferences saved by the first release are read", () => {
  const { language, sound, length, name, home } = openPreferences(shelf(VERSION_1)).preferences;
  expect([language, sound, length, name, home].map(String)).toEqual([
    "tr",
    "false",
    "7",
    "Işıl",
    "right",
  ]);
});

test("two tabs keep each other's choices, and a later release's", () => {
  const shared = shelf('{"version":2,"values":{"felt":"green"}}');
  const [first, second] = [openPreferences(shared), openPreferences(shared)];
  first.preferences.sound.value = false;
  second.preferences.home.value = "left";
  first.reread();
  expect(first.preferences.home.value).toBe("left");
  expect(JSON.parse(shared().getItem() ?? "").values).toEqual({
    felt: "green",
    sound: false,
    home: "left",
  });
});

test.each(["", "{", "null", "[1]", '{"values":7}', '{"values":{"length":4,"sound":"no"}}'])(
  "damaged preferences read as the defaults: %s",
  (text) => {
    const { length, sound } = openPreferences(shelf(text)).preferences;
    expect([length.value, sound.value]).toEqual([5, true]);
  },
);

test("with storage blocked, a choice lasts as long as the page", () => {
  const { preferences } = openPreferences(() => {
    throw new DOMException("denied", "SecurityError");
  });
  preferences.theme.value = "dark";
  expect(preferences.theme.value).toBe("dark");
});
