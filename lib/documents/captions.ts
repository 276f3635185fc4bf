import { decodeHTML } from 'entities';
import { element, type HtmlElement } from './html/tree';
import { placeAttributes } from './place';

export interface Cue {
  seconds: number;
  /** As WebVTT or SRT writes it, with its tags. */
  text: string;
}

// The libraries that were tried drop a cue whose times are loosely written, and say nothing.
const TIMES = /^[ \t]*((?:\d+:)?\d{1,2}:\d{1,2})(?:[.,:](\d+))?[ \t]*-+>[ \t]*\d+:\d.*$/gm;
const VOICE = /<v(?:\.[^\s>]+)?[ \t]+([^>]+)>/;
const NAME = String.raw`\p{Lu}[\p{L}\p{M}\d_.'’-]*(?: (?:\p{Ll}{2,3} )?[\p{Lu}\d(][\p{L}\p{M}\d_.'’/()-]*){0,4}`;
// "Ada Roe: …" or "[Ada Roe] …"
const LABEL = new RegExp(String.raw`^(?:\[(${NAME})\]:?|(${NAME}):)(?:\s+|$)`, 'u');
const NEW_SPEAKER = /^(?:>>+|[-–—] )\s*/;
const SOUND = /^(?:\[[^\]]*\]|\([^)]*\)|♪.*)$/;
// A longer turn is parted at the end of a sentence.
const LONGEST_PARAGRAPH = 1_000;

export const isCaptions = (text: string, name: string): boolean =>
  /\.(?:vtt|srt)$/i.test(name) || /^\s*(?:WEBVTT|(?:\d+\s*\n)?\d+:\d\d:\d\d[,.]\d+ *--> *\d)/.test(text);

/** Of WebVTT or SRT with `\n` line ends. */
export function cuesIn(text: string): Cue[] {
  const times = [...text.matchAll(TIMES)];
  return times.map(({ 0: line, 1: clock = '', 2: fraction = '0', index }, at) => {
    const next = times[at + 1]?.index;
    const body = text.slice(index + line.length, next);
    // The next cue's name stands just above its times.
    const own = next === undefined ? body : body.replace(/(?:\n[ \t]*\n[^\n]+|(?<=\S\n)\d+[ \t]*)\n$/, '');
    return {
      seconds: clock.split(':').reduce((sum, part) => sum * 60 + Number(part), 0) + Number(`0.${fraction}`),
      text: own.split(/\n\n+(?:NOTE|STYLE|REGION)\b/)[0] as string,
    };
  });
}

/** A paragraph for each speaker's turn, in which each cue begins a place. */
export function markupOfCues(cues: Cue[]): HtmlElement {
  const body = element('body');
  let turn: HtmlElement | undefined;
  let speaker: string | undefined;
  let [length, last, shown] = [0, '', [] as string[]];
  for (const { seconds, text } of cues) {
    const lines = text.split(/\n|(?=<v[ .])/).map((line) => ({
      voice: VOICE.exec(line)?.[1],
      words: decodeHTML(line.replace(/<\/?[a-z\d][^>]*>|\{\\[^}]*\}/gi, '')).trim(),
    }));
    const spoken = lines.filter(({ words, voice }) => voice || (words && !SOUND.test(words)));
    for (const [at, { voice, words }] of spoken.entries()) {
      // Rolling captions show each line again, above the next.
      if (at === 0 && words === shown.at(-1) && words.includes(' ')) continue;
      const rest = words.replace(NEW_SPEAKER, '');
      const [label = '', bracketed, named = bracketed] = (!voice && LABEL.exec(rest)) || [];
      const name = voice ? decodeHTML(voice).trim() : named;
      const changes = name ? name !== speaker : rest !== words;
      if (changes) speaker = name;
      if (!turn || changes || (length > LONGEST_PARAGRAPH && /[.!?。]$/.test(last))) {
        [turn, length] = [element('p'), 0];
        body.childNodes.push(turn);
      }
      last = rest.slice(label.length);
      length += last.length;
      turn.childNodes.push(element('span', [`${last} `], placeAttributes({ seconds, speaker })));
    }
    shown = spoken.map(({ words }) => words);
  }
  return body;
}
