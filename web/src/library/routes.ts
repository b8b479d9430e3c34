import type { Route } from "../app/router";
import { t } from "../i18n/strings";

export const routes: Route[] = [
  {
    path: "history",
    load: () => import("./History"),
    menu: { icon: "clock", label: () => t.history, order: 40 },
  },
  { path: "history/:id", load: () => import("./MatchPage") },
];
