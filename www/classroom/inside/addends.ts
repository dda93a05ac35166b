/** The addends of a sum, as a compact list or as a table with each one's arithmetic. */
import { html, nothing, type TemplateResult } from "lit";
import type { Contribution, Method } from "#bindings";
import { formatReason } from "../../ui/reasons.ts";
import { createIntensityStyle, renderMeter } from "../components.ts";
import { formatFixed, formatSignificant, getDecimalCount } from "../number-format.ts";
import type { SectionProps } from "./components.ts";

/** A list with more addends shows the sum of the smallest ones as its last. */
const MAX_LISTED_ADDENDS = 5;
/** One more than a result has, so that rounding the operands seldom changes it. */
const OPERAND_DIGITS = 4;
/** The methods whose expressions are short enough for the list. */
const METHODS_WITH_LISTED_EXPRESSIONS: Method[] = ["features", "hybrid", "luhn", "lead"];

export interface AddendProps extends SectionProps {
  /** With one decimal count for all numbers, the displayed addends sum to the displayed total. */
  decimals: number;
  /** The magnitude that gets full shading. */
  maxMagnitude: number;
}

function formatLabel({ strings, inspection }: SectionProps, { name, value }: Contribution): string {
  const [kind, argument = ""] = name.split(/:(.*)/s);
  if (kind === "term") return `“${argument}”`;
  if (kind === "sentence") return strings.formatSentenceNumber(Number(argument) + 1);
  if (kind === "method") return strings.methods[argument as Method][0];
  return strings.inside.addends[name] ?? formatReason({ name, contribution: value }, inspection.method, strings);
}

/** Rounds and localizes the numbers of `expression`, and raises its exponents. */
function renderExpression({ strings }: SectionProps, expression: string): TemplateResult {
  const text = expression.replace(/-?[\d.]+/g, (operand) => {
    const number = formatSignificant(strings, Number(operand), OPERAND_DIGITS);
    return operand.startsWith("-") ? `(${number})` : number;
  });
  const pieces = text.split(/\^(\S+)/).map((piece, index) => (index % 2 ? html`<sup>${piece}</sup>` : piece));
  return html`<span class="expression">${pieces}</span>`;
}

const formatValue = ({ strings, decimals }: AddendProps, value: number) =>
  `${value < 0 ? "−" : "+"}${formatFixed(strings, Math.abs(value), decimals)}`;

/** The base value is equal for all sentences, so it is not shaded. */
const getIntensity = ({ maxMagnitude }: AddendProps, { name, value }: Contribution) =>
  name === "base" ? 0 : Math.min(1, Math.abs(value) / maxMagnitude);

const getSignClass = (value: number) => (value < 0 ? "negative" : "positive");

export function renderAddendList(props: AddendProps, addends: Contribution[]): TemplateResult {
  const showsExpressions = METHODS_WITH_LISTED_EXPRESSIONS.includes(props.inspection.method);
  const renderItem = (value: number, intensity: number, label: string, detail?: unknown) =>
    html`<li class="shaded ${getSignClass(value)}" style=${createIntensityStyle(intensity)}>
      <b>${formatValue(props, value)}</b> <bdi>${label}</bdi>${detail ? html`: <small>${detail}</small>` : nothing}</li>`;
  const renderAddend = (addend: Contribution) => {
    const { value, expression, parts } = addend;
    const mainPart = parts.find(({ name }) => name !== "base");
    const detail =
      showsExpressions && expression
        ? renderExpression(props, expression)
        : mainPart && props.strings.inside.formatMainPart(formatLabel(props, mainPart));
    return renderItem(value, getIntensity(props, addend), formatLabel(props, addend), detail);
  };
  const rest = addends.length > MAX_LISTED_ADDENDS ? addends.slice(MAX_LISTED_ADDENDS - 1) : [];
  const restValue = rest.reduce((sum, { value }) => sum + value, 0);
  return html`<ul class="addends">
    ${addends.slice(0, addends.length - rest.length).map(renderAddend)}
    ${rest.length ? renderItem(restValue, 0, props.strings.inside.formatOtherAddends(rest.length)) : nothing}
  </ul>`;
}

export function renderAddendTable(props: AddendProps, addends: Contribution[], total: number): TemplateResult {
  const { strings, decimals } = props;
  const renderRow = (addend: Contribution, rowClass: "addend" | "part"): TemplateResult =>
    html`<tr class="${rowClass} ${getSignClass(addend.value)}">
        <th scope="row"><bdi>${formatLabel(props, addend)}</bdi></th>
        <td>${addend.expression ? renderExpression(props, addend.expression) : nothing}</td>
        <td>${formatValue(props, addend.value)}${renderMeter(getIntensity(props, addend))}</td>
      </tr>
      ${addend.parts.map((part) => renderRow(part, "part"))}`;
  return html`<table class="addend-table">
    <tbody>${addends.map((addend) => renderRow(addend, "addend"))}</tbody>
    <tfoot><tr><th scope="row" colspan="2">${strings.inside.sum}</th><td>${formatFixed(strings, total, decimals)}${renderMeter(0)}</td></tr></tfoot>
  </table>`;
}

/** A sum that stands alone, so that its own addends set the decimal count and the shading. */
export function renderExampleTable(props: SectionProps, addends: Contribution[], total: number): TemplateResult {
  const maxMagnitude = Math.max(...addends.map(({ value }) => Math.abs(value))) || 1;
  return renderAddendTable({ ...props, maxMagnitude, decimals: getDecimalCount(maxMagnitude) }, addends, total);
}
