import { render } from "preact";

render(<h1>Tavla</h1>, document.body);
