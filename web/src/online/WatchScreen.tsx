import { readCode } from "./codes";
import { watch } from "./enter";
import { useOpen } from "./lifetime";
import { Room } from "./Room";
import { BadCode } from "./Stopped";

function Watching({ code }: { code: string }) {
  return <Room session={useOpen(() => watch(code))} code={code} seat={null} />;
}

export default function WatchScreen(props: { code: string }) {
  const code = readCode(props.code);
  return code ? <Watching code={code} /> : <BadCode />;
}
