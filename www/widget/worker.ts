/** The widget's worker script. */
import { Engine } from "../engine/engine.ts";
import { serveInWorker } from "../engine/protocol.ts";

serveInWorker(new Engine());
