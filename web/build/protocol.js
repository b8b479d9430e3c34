// Writes src/protocol/ from Python's types.
import { runTool } from "./python.js";

runTool("typescript");
