/** A room's own address. Without a seat there, it is as good as an invite. */

import { useEffect, useState } from "preact/hooks";
import { navigate } from "../app/router";
import { Waiting } from "../ui/Notice";
import { readCode } from "./codes";
import { sitAt } from "./enter";
import { useOpen } from "./lifetime";
import { Room } from "./Room";
import { BadCode } from "./Stopped";
import { forgetSeat, type SavedSeat, seatAt, takeSeat } from "./seats";

function Seated({ seat }: { seat: SavedSeat }) {
  const session = useOpen(() => sitAt(seat));
  const fault = session.fault.value;
  const worthless = fault && ["room_full", "unknown_room", "unknown_seat"].includes(fault.code);
  useEffect(() => {
    if (worthless) forgetSeat(seat);
  }, [worthless, seat]);
  return <Room session={session} code={seat.code} seat={seat} />;
}

export default function RoomScreen(props: { code: string }) {
  const code = readCode(props.code);
  const [seat] = useState(() => {
    const held = code && seatAt(code);
    return held ? takeSeat(held.code, held.secret) : null;
  });
  useEffect(() => {
    if (code && !seat) navigate(`join/${code}`, { replace: true });
  }, [code, seat]);
  if (!code) return <BadCode />;
  return seat ? <Seated seat={seat} /> : <Waiting />;
}
