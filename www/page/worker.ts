/** The entry point of the page's engine worker. */
import { LabEngine } from "../engine/lab.ts";
import { serveInWorker } from "../engine/protocol.ts";

serveInWorker(new LabEngine());
