import type { Section } from '@/lib/research/report/section';

function alignTable(rows: string[][]): string[] {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) => (column === 0 ? cell.padEnd(width(0)) : cell.padStart(width(column))))
      .join('  '),
  );
}

export function reportText(title: string, sections: Section[]): string {
  const parts = sections.map(({ title, notes, table = [], examples = [] }) =>
    [title, ...[...alignTable(table), ...notes, ...examples].map((line) => `  ${line}`)].join('\n'),
  );
  return [title, ...parts].join('\n\n');
}
