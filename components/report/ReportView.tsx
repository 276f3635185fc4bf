import type { ReactNode } from 'react';
import type { Section } from '@/lib/research/report/section';
import { LinePlot } from './LinePlot';
import css from './report.css?inline';

function Table({ title, rows: [header = [], ...rows] }: { title: string; rows: string[][] }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: in a narrow window it scrolls, which a keyboard must reach
    <section className="scroller" tabIndex={0} aria-label={title}>
      <table>
        <thead>
          <tr>{header.map((name) => (name ? <th key={name}>{name}</th> : <td key="corner" />))}</tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {cells.map((cell, column) => (
                <td key={header[column + 1]}>{cell.replace(' (', '\n(')}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function ReportView({ sections }: { sections: Section[] }): ReactNode {
  return (
    <div className="report">
      <style>{css}</style>
      {sections.map(({ title, notes, table, examples, plots }) => (
        <div key={title}>
          <h3>{title}</h3>
          {table && <Table title={title} rows={table} />}
          {notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
          {examples && (
            <ul>
              {[...new Set(examples)].map((example) => (
                <li key={example}>{example}</li>
              ))}
            </ul>
          )}
          <div className="plots">
            {plots?.map((plot) => (
              <LinePlot key={plot.title} plot={plot} />
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}
