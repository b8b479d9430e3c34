import { Lost } from "../ui/Lost";
import { Loaded } from "./Loaded";
import { Run } from "./Run";
import { DAY } from "./results";
import { collectionNamed } from "./stock-questions";

export default function Stock({ name }: { name: string }) {
  const collection = collectionNamed(name);
  if (!collection) return <Lost />;
  const { load, title, set } = collection;
  return (
    <Loaded load={load}>
      {(questions) => <Run title={title} back="study" set={set} questions={questions} rest={DAY} />}
    </Loaded>
  );
}
