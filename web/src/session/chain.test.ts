import { expect, test } from "vitest";
import vectors from "../../../tests/data/dice-vectors.json";
import { chainDice, chainEnd, chainLink, extendsStrand, SCHEME, seatToken } from "./chain";

const { match, secrets } = vectors;

test("the tokens and ends are those of the published vectors", () => {
  expect(SCHEME).toBe(vectors.scheme);
  expect(secrets.map(seatToken)).toEqual(vectors.tokens);
  const ends = secrets.map((secret) => [0, 1, 2].map((epoch) => chainEnd(secret, match, epoch)));
  expect(ends).toEqual(vectors.ends);
});

test.each(vectors.rolls)("roll $index is that of the published vectors", (roll) => {
  expect(secrets.map((secret) => chainLink(secret, match, roll.index))).toEqual(roll.links);
  const dice = chainDice(match, roll.index, roll.links as [string, string]);
  expect(Array.from(roll.dice, () => dice.next().value).join("")).toBe(roll.dice);
});

test.each(vectors.rolls)("link $index fits its own place and no other", ({ index, links }) => {
  const strand = { ends: vectors.ends[0] ?? [], sent: 0, link: "" };
  const fits = [-1, 0, 1].map((off) => extendsStrand(strand, index + off, links[0] ?? ""));
  expect(fits).toEqual([false, true, false]);
  expect(extendsStrand(strand, index, links[1] ?? "")).toBe(false);
});
