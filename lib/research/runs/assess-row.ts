import { assess } from '@/lib/check/assess';
import { DEFAULT_RULE } from '@/lib/check/rule';
import type { Assessment, Check, Rule, Step } from '@/lib/check/schema';
import { toInput } from '@/lib/check/state';
import { storedCheckSchema } from '@/lib/check/upgrade';
import { InputError } from '@/lib/documents/decode';
import { numberField, type Row, textField } from '@/lib/documents/tables/row';

export type Assessed = Pick<Assessment, 'outcome' | 'reason' | 'score' | 'correction'> & { steps: Step[] };

export function replyOf({ fields, line }: Row, name: 'reply' | 'gatereply'): string {
  const reply = fields[name];
  if (typeof reply === 'string' || typeof reply === 'number') return String(reply);
  const wanted =
    name === 'reply' ? 'there is no “reply”.' : 'there is no “gateReply”, so this is not a run of caveat.';
  throw new InputError(wanted, line);
}

/** The steps of a row that holds only its two replies. */
function stepsOf(row: Row): Step[] {
  const request = (purpose: 'gate' | 'explain', reply: string): Step => ({
    type: 'request',
    id: purpose,
    purpose,
    round: 0,
    prompt: '',
    reply,
    refused: false,
    usage: null,
    failure: null,
  });
  return [
    request('gate', replyOf(row, 'gatereply')),
    request('explain', replyOf(row, 'reply')),
    { type: 'end', failure: null },
  ];
}

function checkOf({ fields, line }: Row): Check {
  const { data } = storedCheckSchema.safeParse(fields.check);
  if (!data) throw new InputError('its “check” is damaged.', line);
  return data;
}

/** A row of `caveat` as it was logged, or assessed again with `change` to its rule. */
export function assessRow(row: Row, change?: Partial<Rule>): Assessed {
  if (row.fields.check) {
    const { input, steps, assessment } = checkOf(row);
    const rule = { ...DEFAULT_RULE, ...assessment.rule, ...change };
    return { ...(change ? assess(input, steps, assessment.judge, rule) : assessment), steps };
  }
  const logged = (['true', 'false', 'abstain'] as const).find(
    (outcome) => outcome === textField(row, 'outcome'),
  );
  // A version 1 row of the on-device checker has neither steps nor replies.
  if (row.fields.weighing) {
    if (change)
      throw new InputError(
        'this row does not keep its scoredRows, so it cannot be assessed again.',
        row.line,
      );
    return { outcome: logged ?? 'abstain', reason: null, score: numberField(row, 'score', 100), steps: [] };
  }
  const steps = stepsOf(row);
  const assessed = {
    ...assess(toInput({ claim: '' }), steps, 'prompts', { ...DEFAULT_RULE, ...change }),
    steps,
  };
  // The logged outcome is what the user would have seen, with their band.
  return logged && !change ? { ...assessed, outcome: logged } : assessed;
}
