/** One observer for all widgets. It reports the nodes that changed, and backs off for those that change constantly. */
import { getText } from "../dom/elements.ts";

const TICK_MS = 200;
/** A node is idle after this many ticks without a change, which is longer than the period of a clock. */
const IDLE_TICK_COUNT = 8;
/** An inserted element with this much text is reported even if its parent changes constantly. */
const MIN_INSERTED_TEXT_LENGTH = 200;
/** CSS can show an article without a mutation. */
const STYLE_EVENTS = ["animationend", "transitionend", "change"];

type ChangeListener = (targets: Node[]) => void;

const listeners = new Set<ChangeListener>();
const changedNodes = new Set<Node>();
const activeNodes = new Map<Node, { changeCount: number; idleTickCount: number }>();

const observer = new MutationObserver((mutations) => {
  for (const { target, addedNodes } of mutations) {
    recordChange(target);
    for (const node of addedNodes)
      if (node instanceof Element && node.matches("p,:has(p)") && getText(node).length >= MIN_INSERTED_TEXT_LENGTH)
        recordChange(node);
  }
});

function handleStyleEvent(event: Event): void {
  if (!(event instanceof TransitionEvent) || /visibility|display/.test(event.propertyName))
    recordChange(event.target as Node);
}

function recordChange(node: Node): void {
  if (changedNodes.size + activeNodes.size === 0) setTimeout(reportChanges, TICK_MS);
  changedNodes.add(node);
}

/** Reports a node at its 1st, 2nd, 4th, 8th… consecutive change, and at the last one when it becomes idle. */
function reportChanges(): void {
  const targets: Node[] = [];
  for (const node of changedNodes)
    activeNodes.set(node, { changeCount: (activeNodes.get(node)?.changeCount ?? 0) + 1, idleTickCount: 0 });
  changedNodes.clear();
  for (const [node, activity] of activeNodes) {
    const isPowerOfTwo = (activity.changeCount & (activity.changeCount - 1)) === 0;
    if (activity.idleTickCount === (isPowerOfTwo ? 0 : IDLE_TICK_COUNT)) targets.push(node);
    if (activity.idleTickCount++ === IDLE_TICK_COUNT) activeNodes.delete(node);
  }
  if (activeNodes.size > 0) setTimeout(reportChanges, TICK_MS);
  if (targets.length > 0) for (const listener of listeners) listener(targets);
}

/** Calls `listener` with the changed nodes of the document and of `root`. Returns a function that unsubscribes. */
export function subscribeToChanges(root: Node, listener: ChangeListener): () => void {
  for (const target of [document, root]) {
    observer.observe(target, { subtree: true, childList: true, characterData: true, attributes: true });
    for (const type of STYLE_EVENTS) target.addEventListener(type, handleStyleEvent, true);
  }
  listeners.add(listener);
  return () => {
    listeners.delete(listener);
    if (listeners.size === 0) observer.disconnect();
  };
}
