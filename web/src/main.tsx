import "./ui/fonts.css";
import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
import "./ui/surfaces.css";
import { render } from "preact";
import { App } from "./app/App";
import { followPreferences } from "./app/appearance";
import { welcomeFiles } from "./library/arrivals";
import { installOffline } from "./offline";

followPreferences();
installOffline();
welcomeFiles();
document.body.replaceChildren();
render(<App />, document.body);
