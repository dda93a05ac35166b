/** Times `ozet FILE.pdf` against `pdftotext` on every PDF of the documents. */
import { globSync } from "node:fs";
import { measureProcesses, OZET_PATH } from "./process.ts";
import { formatRatio, Table } from "./table.ts";
import { DOCUMENT_DIRECTORY } from "./texts.ts";
import { computeMedian } from "./timing.ts";

const ROUND_COUNT = 7;

export function measurePdfs() {
  const timings = globSync(`${DOCUMENT_DIRECTORY}/*.pdf`).map((path) => {
    const [ozet, peer] = measureProcesses(
      [
        [OZET_PATH, path],
        ["pdftotext", path, "-"],
      ],
      ROUND_COUNT,
    );
    return { ozetMs: ozet.ms, peerMs: peer.ms };
  });
  const sumTimes = (key: "ozetMs" | "peerMs") => timings.reduce((sum, timing) => sum + timing[key], 0);
  const ratios = timings.map(({ ozetMs, peerMs }) => peerMs / ozetMs);
  return { ozetMs: sumTimes("ozetMs"), peerMs: sumTimes("peerMs"), ratios };
}

if (import.meta.main) {
  const { ozetMs, peerMs, ratios } = measurePdfs();
  const table = new Table(`${ratios.length} PDFs`);
  table.set("Total", "ozet (ms)", ozetMs);
  table.set("Total", "pdftotext (ms)", peerMs);
  table.set("Total", "Ratio", formatRatio(peerMs / ozetMs));
  table.set("Median file", "Ratio", formatRatio(computeMedian(ratios)));
  table.set("Worst file", "Ratio", formatRatio(Math.min(...ratios)));
  table.print();
}
