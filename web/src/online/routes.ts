import type { Route } from "../app/router";

export const routes: Route[] = [
  { path: "online", load: () => import("./OnlineScreen") },
  { path: "join/:code", load: () => import("./JoinScreen") },
  { path: "room/:code", load: () => import("./RoomScreen") },
  { path: "watch/:code", load: () => import("./WatchScreen") },
  { path: "seat/:code/:secret", load: () => import("./SeatScreen") },
];
