/** Builds a Markdown table cell by cell. */
export class Table {
  readonly #rowHeaderTitle: string;
  readonly #columns = new Set<string>();
  readonly #rows = new Map<string, Record<string, string>>();

  constructor(rowHeaderTitle: string) {
    this.#rowHeaderTitle = rowHeaderTitle;
  }

  set(row: string, column: string | number, cell: string | number): void {
    const header = column.toLocaleString("en");
    this.#columns.add(header);
    this.#rows.set(row, { ...this.#rows.get(row), [header]: typeof cell === "number" ? formatNumber(cell) : cell });
  }

  print(): void {
    const printRow = (rowHeader: string, getCell: (column: string) => string) =>
      console.log(`| ${[rowHeader, ...[...this.#columns].map(getCell)].join(" | ")} |`);
    printRow(this.#rowHeaderTitle, (column) => column);
    printRow("---", () => "--:");
    for (const [name, cells] of this.#rows) printRow(name, (column) => cells[column] ?? "");
    console.log();
  }
}

export function formatNumber(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: 2 });
}

export const formatRatio = (ratio: number) => `${formatNumber(ratio)}×`;
