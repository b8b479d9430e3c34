import { translate } from "../i18n/translate";
import type { Route } from "../ui/router";

const t = translate({ study: "Study" }, { study: "Çalış" });

export const routes: Route[] = [
  {
    path: "study",
    load: () => import("./Desk"),
    menu: { icon: "chart", label: () => t.study, order: 30, minor: true },
  },
  { path: "study/daily", load: () => import("./Daily") },
  { path: "study/puzzles/:name", load: () => import("./Stock") },
  { path: "study/book", load: () => import("./Book") },
  { path: "study/drill", load: () => import("./Drill") },
  { path: "study/progress", load: () => import("./Progress") },
  { path: "study/errors", load: () => import("./Errors") },
  { path: "study/practice", load: () => import("./Practice") },
];
