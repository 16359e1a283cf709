export type Cell = string | number | null;

const BYTE_ORDER_MARK = '\uFEFF';

/** A spreadsheet runs a cell that starts with one of these as a formula, even after blanks. */
const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/;

function toField(cell: Cell): string {
  if (typeof cell !== 'string') {
    return String(cell ?? '');
  }

  // Always quoted: where the separator is a semicolon, one inside the text would otherwise start a cell.
  return `"${ (FORMULA.test(cell) ? `'${ cell }` : cell).replaceAll('"', '""') }"`;
}

/** RFC 4180, with the mark by which Excel recognises UTF-8. */
export const toCsv = (rows: Cell[][]): string => BYTE_ORDER_MARK + rows.map((row) => `${ row.map(toField).join(',') }\r\n`).join('');
