/** A sentence about a player. Where room is short the name is cut, never the words about it. */

const GAP = "\0";

export function Named({ name, say }: { name: string; say(name: string): string }) {
  const [before, after] = say(GAP).split(GAP);
  return (
    <>
      {before}
      <bdi class="named">{name}</bdi>
      {after}
    </>
  );
}
