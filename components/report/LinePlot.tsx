import type { ReactNode } from 'react';
import { t, wholePercent } from '@/lib/locale/translate';
import type { Plot, Series } from '@/lib/research/report/section';

const TICKS = [0, 0.25, 0.5, 0.75, 1];
const toX = (share: number): number => Math.round(50 + share * 250);
const toY = (share: number): number => Math.round(230 - share * 200);

/** Series differ in dash as well as in colour. */
function strokeOf({ guide }: Series, index: number): { stroke: string; strokeDasharray?: string } {
  if (guide) return { stroke: 'var(--faint)', strokeDasharray: '2 3' };
  return index === 0 ? { stroke: 'var(--first)' } : { stroke: 'var(--second)', strokeDasharray: '7 3' };
}

export function LinePlot({ plot }: { plot: Plot }): ReactNode {
  return (
    <figure>
      <figcaption>{plot.title}</figcaption>
      <svg
        viewBox="0 0 320 272"
        role="img"
        aria-label={t('{title}: {y} against {x}', { title: plot.title, y: plot.y, x: plot.x })}
      >
        {TICKS.map((tick) => (
          <g key={tick}>
            <path
              d={`M${toX(0)} ${toY(tick)}H${toX(1)}M${toX(tick)} ${toY(0)}V${toY(1)}`}
              stroke="var(--rule)"
            />
            <text x={toX(0) - 5} y={toY(tick) + 4} textAnchor="end">
              {wholePercent(tick)}
            </text>
            <text x={toX(tick)} y={toY(0) + 15} textAnchor="middle">
              {wholePercent(tick)}
            </text>
          </g>
        ))}
        <text x={toX(0.5)} y={266} textAnchor="middle">
          {plot.x}
        </text>
        <text transform={`translate(10 ${toY(0.5)}) rotate(-90)`} textAnchor="middle">
          {plot.y}
        </text>
        {plot.series.map((series, index) => {
          const look = strokeOf(series, index);
          const points = series.points.map(([x, y]) => `${toX(x)} ${toY(y)}`);
          return (
            <g key={series.name} fill="none" strokeWidth={1.6}>
              <path {...look} d={`M${toX(0) + index * 90} 14h18M${points.join('L')}`} />
              {!series.guide && (
                <path
                  stroke={look.stroke}
                  strokeWidth={5}
                  strokeLinecap="round"
                  d={points.map((point) => `M${point}h0`).join('')}
                />
              )}
              <text x={toX(0) + index * 90 + 22} y={18}>
                {series.name}
              </text>
            </g>
          );
        })}
      </svg>
    </figure>
  );
}
