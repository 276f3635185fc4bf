// A time stamp is told from a time in a claim by its company: it is one of a series, which are written and set alike,
// open their lines, run forwards, and have speech between them.

/** How the page sets a time. */
export interface Setting {
  /** Names the element that holds the time and nothing else. */
  element?: string;
  /** The table's cell that it stands in. `data` is any but the first of a row, and all under headings. */
  cell?: 'first' | 'data';
}

interface Time extends Setting {
  start: number;
  end: number;
  seconds: number;
  /** The same for the times of one series. */
  kind: string;
  /** Written as only a recording's times are, so it needs no series. */
  isCue: boolean;
  /** It is no time of day and no verse, so the next may come at any time. */
  isElapsed: boolean;
  /** The number on the line above, by which SRT counts its cues. */
  count?: { value: number; start: number };
}

const CLOCK = String.raw`\d{1,3}(?::[0-5]\d){1,2}(?:[.,]\d{1,3})?`;
const SPAN = String.raw`(?<clock>${CLOCK})(?: *(?<arrow>-->|→) *${CLOCK}(?: +[a-z]+:\S+)*| *[-–] *${CLOCK})?`;
const TIME = new RegExp(
  String.raw`(?<!\S)(?<bracket>[[(] ?)?${SPAN}(?: ?[\])])?(?: ?[:|–—-])?(?!\S| +[ap]\.?m\b)`,
  'gi',
);
const NAME = /^\s*(?:\p{Lu}[\p{L}\p{M}.'’-]*:?\s+(?:\d+\s+)?){1,4}$/u;
// Names and figures alone are a list. Some captions are all in capitals, and some scripts have none.
const PROSE = /(?<![\p{L}\p{M}'’-])\p{Ll}{2}|\p{Lo}|\p{Lu}{2} \p{Lu}{2,20} \p{Lu}{2}/u;
const LONGEST_LEAD = 80;
// People say some 15 letters in a second. A timetable has far fewer.
const LETTERS_A_SECOND = { least: 1.5, most: 50 };

function timesIn(text: string, settingAt: (start: number, end: number) => Setting): Time[] {
  const times: Time[] = [];
  for (const { 0: written, index: start, groups: { clock = '', arrow, bracket } = {} } of text.matchAll(
    TIME,
  )) {
    const end = start + written.length;
    const setting = settingAt(start + written.indexOf(clock), end);
    const before = text.slice(Math.max(0, start - LONGEST_LEAD), start);
    const lead = before.slice(before.lastIndexOf('\n') + 1);
    const kind = [Boolean(arrow), bracket?.trim(), setting.element].join();
    const last = times.at(-1);
    // In an element of its own, it may also follow a speaker's name, or run on in a line that such a stamp opened.
    const runsOn = (): boolean => last?.kind === kind && !text.slice(last.end, start).includes('\n');
    if (lead.trim() && !(setting.element && (NAME.test(lead) || runsOn()))) continue;
    const isCue = Boolean(arrow ? /[.,]/.test(clock) : bracket && /^0\d:\d\d:/.test(clock));
    if (setting.cell === 'data' && !isCue) continue;
    const count = arrow ? /(?<=^|\n) *(\d+)\s*$/.exec(before) : null;
    times.push({
      ...setting,
      start,
      end,
      kind,
      isCue,
      seconds: clock.split(':').reduce((sum, part) => sum * 60 + Number.parseInt(part, 10), 0),
      isElapsed: !setting.cell && Boolean(bracket || /^0:|^00:\d+:/.test(clock)),
      ...(count && { count: { value: Number(count[1]), start: start - count[0].length } }),
    });
  }
  return times;
}

/** Runs of times that go forwards. One that is out of step with both of its neighbours is something that was said. */
function seriesOf(alike: Time[]): Time[][] {
  const inStep = alike.filter(({ seconds }, at) => {
    const [before, after] = [alike[at - 1]?.seconds ?? seconds, alike[at + 1]?.seconds ?? seconds];
    return before > after || (before <= seconds && seconds <= after);
  });
  const series: Time[][] = [];
  for (const [at, time] of inStep.entries()) {
    if (time.seconds < (inStep[at - 1]?.seconds ?? Infinity)) series.push([]);
    series.at(-1)?.push(time);
  }
  return series;
}

function isSpeechBetween(text: string, one: Time, next: Time): boolean {
  const words = text.slice(one.end, next.start).trim();
  // As in "… left. 12:05 is when it arrived."
  const opensSentence =
    /[.!?]$/.test(words) && /^ *\p{Ll}+(?!\p{L})/u.test(text.slice(next.end, next.end + 40));
  const seconds = next.seconds - one.seconds;
  const pace = words.length / seconds;
  // Verses count up by one.
  const fillsTime = seconds > 1 && pace >= LETTERS_A_SECOND.least && pace <= LETTERS_A_SECOND.most;
  return PROSE.test(words) && !opensSentence && (one.isElapsed || fillsTime);
}

/** Where a transcript's time stamps stand in a text with `\n` between its lines. */
export function stampsIn(
  text: string,
  settingAt: (start: number, end: number) => Setting = () => ({}),
): [start: number, end: number][] {
  const times = timesIn(text, settingAt);
  const plain = times.filter(({ isCue }) => !isCue);
  const alike = [...new Set(plain.map(({ kind }) => kind))].map((one) =>
    plain.filter(({ kind }) => kind === one),
  );
  const inSeries = alike.flatMap(seriesOf).filter((series) => {
    const spoken = series.slice(1).filter((next, at) => isSpeechBetween(text, series[at] as Time, next));
    return spoken.length > 0 && 2 * spoken.length >= series.length - 1;
  });
  const cues = times.filter(({ isCue }) => isCue);
  return [
    ...inSeries.flat().map(({ start, end }): [number, number] => [start, end]),
    ...cues.map(({ start, end, count }, at): [number, number] => {
      const counts = (step: number): boolean =>
        cues[at + step]?.count?.value === (count?.value ?? NaN) + step;
      return [count && (counts(-1) || counts(1)) ? count.start : start, end];
    }),
  ];
}
