// Opens index.html in the default browser. Plain JavaScript, so that it runs without installed dependencies.
import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";

const indexPath = fileURLToPath(new URL("../index.html", import.meta.url));
/** @type {Partial<Record<NodeJS.Platform, string>>} */
const openCommands = { darwin: "open", win32: "explorer" };

console.log(`Opening ${indexPath}. If no browser appears, double-click that file.`);
spawn(openCommands[process.platform] ?? "xdg-open", [indexPath], { detached: true, stdio: "ignore" })
  .on("error", (error) => {
    console.error(`Could not start a browser: ${error.message}`);
    process.exitCode = 1;
  })
  .unref();
