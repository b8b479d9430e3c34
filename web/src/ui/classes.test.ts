import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const SOURCE = new URL("..", import.meta.url);

// A screen's styles stay in the page after it is left, where they would restyle another's class.
test("no two features give one class name rules of their own", () => {
  const owners = new Map<string, Set<string>>();
  const sheets = readdirSync(SOURCE, { recursive: true, encoding: "utf8" });
  for (const path of sheets.filter((each) => each.endsWith(".css"))) {
    const [feature = ""] = path.split(/[\\/]/);
    const text = readFileSync(new URL(path, SOURCE), "utf8");
    for (const [, name = ""] of text.matchAll(/^\.([\w-]+)(?:,| \{)$/gm)) {
      owners.set(name, (owners.get(name) ?? new Set()).add(feature));
    }
  }
  expect(owners.get("button")).toEqual(new Set(["ui"]));
  expect([...owners].filter(([, features]) => features.size > 1)).toEqual([]);
});
