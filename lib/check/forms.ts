import type { ModelRequest } from './interfaces';

export const TEXT = { type: 'string' };
export const listOf = (items: object): object => ({ type: 'array', items });
export const oneOf = (values: readonly string[]): object => ({ type: 'string', enum: values });

/** In the form that strict schemas need: every field is required, and no other is allowed. */
export function objectOf(properties: Record<string, object>): object {
  return { type: 'object', properties, required: Object.keys(properties), additionalProperties: false };
}

interface Forms {
  /** How to reply where the provider takes no schema. */
  plain: string;
  json: string;
  fields: Record<string, object>;
}

/** A task in both of its forms. */
export function inBothForms(
  task: string,
  { plain, json, fields }: Forms,
): Pick<ModelRequest, 'prompt' | 'json'> {
  return { prompt: `${task}${plain}`, json: { prompt: `${task}${json}`, schema: objectOf(fields) } };
}
