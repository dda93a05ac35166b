/** Tests of point selection after a post is edited. They run in Node. */
import { expect, test } from "@playwright/test";
import { buildSync } from "esbuild";
import "../../pkg/ozet-engine.js";
import "../../pkg/ozet-tracking.js";

// As in the zip, `ozet` resolves to the plugin's engine.
const { outputFiles } = buildSync({
  stdin: { contents: 'export * from "ozet"; export * from "./www/wordpress/editor/selection.ts";', resolveDir: "." },
  alias: { ozet: "./pkg/ozet-wordpress.js" },
  bundle: true,
  format: "esm",
  write: false,
});
const { analyze, catalogue, selectPoints } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);

test.beforeAll(() => catalogue());

const BRIDGE = "The new bridge over the river opens in May.";
const COST = "It cost the town four million pounds.";
const FERRY = "The ferry will stop in June.";
const RAIN = "Rain delayed the work twice.";

const reselectPoints = async (sentences, previous, pointCount, previousSentences = []) =>
  selectPoints(
    await analyze(sentences.join(" ")),
    { points: [], dropped: [], ...previous },
    pointCount,
    {
      method: "lead",
    },
    previousSentences,
  );

test("a pin tracks its sentence through a move and an edit", async () => {
  const edited = BRIDGE.replace("May", "July");
  const { points } = await reselectPoints([COST, FERRY, edited], { points: [{ sentence: BRIDGE, pinned: true }] }, 2);
  expect(points).toEqual([{ sentence: COST }, { sentence: edited, pinned: true }]);
});

test("a point whose sentence was deleted keeps its position and counts toward the length", async () => {
  const orphanedPoint = { sentence: COST, customHtml: "Cheap." };
  const { points } = await reselectPoints([BRIDGE, FERRY, RAIN], { points: [{ sentence: BRIDGE }, orphanedPoint] }, 3);
  expect(points).toEqual([{ sentence: BRIDGE }, orphanedPoint, { sentence: FERRY }]);
});

test("a deleted sentence's pin does not transfer to a similar sentence that is already a point", async () => {
  const similarSentence = BRIDGE.replace("new", "old");
  const previous = [{ sentence: BRIDGE, pinned: true }, { sentence: similarSentence }];
  expect((await reselectPoints([similarSentence, FERRY], { points: previous }, 2)).points).toEqual(previous);
});

test("a deleted sentence's pin does not transfer to a sentence that states another fact", async () => {
  const points = [{ sentence: "The north branch closes at 5 pm on weekdays.", pinned: true }];
  const southAtNine = "The south branch closes at 9 pm on weekdays.";
  expect((await reselectPoints([southAtNine, FERRY], { points }, 1)).points).toEqual(points);
  const southAtFive = southAtNine.replace("9", "5");
  const previousSentences = [points[0].sentence, southAtFive, FERRY];
  expect((await reselectPoints([southAtFive, FERRY], { points }, 1, previousSentences)).points).toEqual(points);
});

test("without baseline sentences, a pin stays only on an identical sentence", async () => {
  const points = [{ sentence: BRIDGE, pinned: true }];
  const article = await analyze(`${BRIDGE.replace("new", "old")} ${FERRY}`);
  expect((await selectPoints(article, { points, dropped: [] }, 1, {}, undefined)).points).toEqual(points);
});

test("a drop tracks an edit, and persists while its sentence is deleted", async () => {
  const edited = BRIDGE.replace("May", "July");
  const selection = await reselectPoints([edited, FERRY], { dropped: [BRIDGE, COST] }, 3);
  expect(selection).toEqual({ points: [{ sentence: FERRY }], dropped: [edited, COST] });
  expect((await reselectPoints([COST, FERRY], selection, 3)).points).toEqual([{ sentence: FERRY }]);
});

test("dropping every sentence leaves no points", async () => {
  expect((await reselectPoints([COST, FERRY], { dropped: [COST, FERRY] }, 3)).points).toEqual([]);
});
