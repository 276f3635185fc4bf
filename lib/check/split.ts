import { LANGUAGES } from '@/lib/text/fold';
import { languageOf } from '@/lib/text/language';
import { partsMarkedBy } from '@/lib/text/parts';
import { sentencesOf } from '@/lib/text/sentences';
import { CheckError } from './errors';
import { inBothForms, listOf, TEXT } from './forms';
import type { LanguageModel, ModelRequest } from './interfaces';
import { statementBlock } from './quoting';
import { answerTexts } from './replies/text';
import { requiredReply, sendRequest } from './request';
import type { RequestStep } from './schema';

export interface SplitControl {
  signal?: AbortSignal;
  /** Called with the request as it ends, whatever becomes of the split. */
  onRequest(request: RequestStep): void;
}

const MOST_PARTS = 8;

function splitRequest(statement: string): ModelRequest {
  const task = `${statementBlock(statement)}

Split it into its separate factual claims, in their order, using only its own words. Where claims share words, such as their subject, a "not" or a condition, repeat those words in square brackets. For example, "Roe built a school and closed two roads" gives:
`;
  return inBothForms(task, {
    plain: 'Roe built a school\n[Roe] closed two roads\nReply with one claim a line and nothing else.',
    json: '{"claims": ["Roe built a school", "[Roe] closed two roads"]}\nReply with such JSON alone.',
    fields: { claims: listOf(TEXT) },
  });
}

/** The parts that a model marks in the claim's own words, or else the selection's own sentences. */
export async function splitClaim(
  claim: string,
  model: LanguageModel | undefined,
  { signal, onRequest }: SplitControl,
): Promise<string[]> {
  const request = model && (await sendRequest(model, { purpose: 'split', ...splitRequest(claim), signal }));
  if (request) onRequest(request);
  const language = await languageOf(claim);
  const lines = request ? answerTexts(requiredReply(request), 'claims') : [];
  const marked =
    lines.length > 1 && LANGUAGES.some((known) => known === language) && partsMarkedBy(claim, lines);
  const parts = marked || sentencesOf(claim, language).map(({ text }) => text);
  if (parts.length < 2) throw new CheckError('cannot-split');
  if (parts.length > MOST_PARTS)
    throw new CheckError('too-many-parts', { count: parts.length, limit: MOST_PARTS });
  return parts;
}
