import type { Check } from '@/lib/check/schema';
import type { Checker } from '@/lib/connect/create-checker';
import type { ClaimRow } from '@/lib/spreadsheet/claims-file';
import type { Table } from '@/lib/spreadsheet/table';
import { summary } from '@/lib/wording/summary';
import { checkJson, rawJson } from '../check-json';
import { notify, print, printJson } from '../terminal';

export interface CheckOutput {
  /** Called in input order, for the claims whose check ended. */
  add(row: ClaimRow, check: Check, isCopy?: boolean): Promise<void>;
  end?(): Promise<void>;
}

/** Names the rows that hold something and will not be checked. An unreadable one sets the exit code. */
export function reportUnchecked({ entries }: Table): void {
  for (const { line, fault, isStruck } of entries) {
    if (isStruck) notify(`Line ${line}: the claim is struck through, and is not checked.`);
    if (!fault) continue;
    notify(fault);
    process.exitCode = 1;
  }
}

/** A line of JSON or a paragraph for each check. */
export function lineOutput({ json, raw }: { json?: boolean; raw?: boolean }, checker: Checker): CheckOutput {
  let printed = 0;
  return {
    add: ({ claim }, check, isCopy) =>
      json
        ? printJson({
            ...checkJson(claim, check, checker),
            ...(isCopy && { usage: null }),
            ...(raw && rawJson(check)),
          })
        : print(`${printed++ > 0 ? '\n' : ''}${summary(check, checker.model)}`),
  };
}
