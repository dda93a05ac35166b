/**
 * The weight sliders on a symmetric logarithmic scale, which spreads out the paper's values.
 * A native range input is linear, so it serves only the keyboard and assistive technology, in steps of 1.
 */
import { scaleSymlog } from "d3-scale";
import { html, type TemplateResult } from "lit";
import { type ControlProps, renderWeightSliders, setParameter } from "../controls/controls.ts";

/** The scale is approximately linear for magnitudes below this weight. */
const SYMLOG_CONSTANT = 2;
const TOUCH_SLOP_PX = 10;

/** The `clientX` of the latest `pointerdown`, until the pointer moves `TOUCH_SLOP_PX` from it. */
let dragStartX: number | undefined;

export function renderScaledWeightSliders(props: ControlProps): TemplateResult[] {
  const { catalogue, settings } = props;
  const { maxWeight } = catalogue;
  const scale = scaleSymlog([-maxWeight, maxWeight], [0, 1]).constant(SYMLOG_CONSTANT).clamp(true);
  const sliders = renderWeightSliders(props);
  return catalogue.features.map(({ name, weight: defaultWeight }, index) => {
    const weight = settings.weights?.[name] ?? defaultWeight;
    const handlePointer = (event: PointerEvent) => {
      const track = event.target as HTMLElement;
      if (!track.matches(".track") || !updateDrag(track, event)) return;
      const { left, width } = track.getBoundingClientRect();
      const thumbSize = Number.parseFloat(getComputedStyle(track).getPropertyValue("--thumb"));
      const newWeight = Math.round(scale.invert((event.clientX - left - thumbSize / 2) / (width - thumbSize))) || 0;
      if (newWeight !== weight) setParameter(props, "weights", { ...settings.weights, [name]: newWeight });
    };
    return html`<div class="scaled" .style=${`--position: ${scale(weight)}; --default-position: ${scale(defaultWeight)}`}
      @pointerdown=${handlePointer} @pointermove=${handlePointer} @pointerup=${handlePointer} @mousedown=${focusInput}>${sliders[index]}</div>`;
  });
}

/** Starts a drag on `pointerdown`, and returns whether `event` should set the weight. */
function updateDrag(track: HTMLElement, event: PointerEvent): boolean {
  if (event.type === "pointerdown" && event.button === 0) {
    track.setPointerCapture(event.pointerId);
    dragStartX = event.clientX;
  }
  if (!track.hasPointerCapture(event.pointerId)) return false;
  // A touch can still become a vertical scroll, so it sets the weight only after it moves horizontally or ends.
  if (event.type === "pointerup" || Math.abs(event.clientX - (dragStartX ?? Infinity)) > TOUCH_SLOP_PX)
    dragStartX = undefined;
  return event.pointerType !== "touch" || dragStartX === undefined;
}

/** Lets the arrow keys continue from a click on the track. */
function focusInput(event: Event): void {
  const track = event.target as HTMLElement;
  if (!track.matches(".track")) return;
  event.preventDefault();
  track.querySelector("input")?.focus({ preventScroll: true });
}
