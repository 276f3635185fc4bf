import { CheckError } from '@/lib/check/errors';
import { DEFAULT_PROMPTS, holdsStatement, PLACEHOLDERS, type Prompts } from '@/lib/check/prompts';
import { decodeText, InputError } from '@/lib/documents/decode';
import { parseFileJson } from '@/lib/documents/file-json';
import { PROMPT_METHODS, type PromptMethod, type PromptMethodName } from '@/lib/research/runs/methods';
import { tidyPlaceholders, unknownPlaceholders } from '@/lib/text/placeholders';
import type { CheckerFlags } from './flags';
import { readInput } from './input';
import { notify } from './terminal';

const TEMPLATE_NAMES = [...Object.keys(DEFAULT_PROMPTS), ...Object.keys(PROMPT_METHODS)];
const KNOWN = [...PLACEHOLDERS, 'evidence', 'example', 'rating'];

/** The templates in the `--prompts` file, by name. */
async function readTemplates({
  prompts: path,
}: Pick<CheckerFlags, 'prompts'>): Promise<Record<string, string | undefined>> {
  if (!path) return {};
  return readInput(path, (bytes) => {
    const file = parseFileJson(decodeText(bytes));
    const entries = typeof file === 'object' && file !== null ? Object.entries(file) : [];
    if (entries.length === 0)
      throw new InputError('Expected a JSON object, such as {"gate": "…", "explain": "…"}.');
    for (const [name, template] of entries) {
      if (!TEMPLATE_NAMES.includes(name))
        throw new InputError(`“${name}” is not one of ${TEMPLATE_NAMES.join(', ')}.`);
      if (typeof template !== 'string')
        throw new InputError(`The “${name}” prompt cannot be used. It must be text.`);
      if (!holdsStatement(template)) throw new CheckError('prompt-without-statement', { name: `“${name}”` });
      const unknown = unknownPlaceholders(template, KNOWN);
      if (unknown.length > 0)
        notify(`In the “${name}” prompt, ${unknown.join(', ')} stands for nothing, and is sent as it is.`);
    }
    return Object.fromEntries(entries.map(([name, template]) => [name, tidyPlaceholders(template, KNOWN)]));
  });
}

/** The check's two prompts, which the file may also give under the paper's names. */
export async function choosePrompts(flags: CheckerFlags): Promise<Prompts | undefined> {
  if (!flags.prompts) return undefined;
  const file = await readTemplates(flags);
  const [gate, explain] = [
    file.gate ?? file['uncertainty-enabled'],
    file.explain ?? file['explain-then-score'],
  ];
  if (!gate && !explain) throw new InputError(`${flags.prompts}: It has no “gate” or “explain” prompt.`);
  return { gate: gate ?? DEFAULT_PROMPTS.gate, explain: explain ?? DEFAULT_PROMPTS.explain };
}

export async function chooseTemplate(
  flags: Pick<CheckerFlags, 'prompts'>,
  name: PromptMethodName,
): Promise<string> {
  const method: PromptMethod = PROMPT_METHODS[name];
  const template = flags.prompts ? (await readTemplates(flags))[name] : method.template;
  if (!template) throw new InputError(`${flags.prompts}: It has no “${name}” prompt.`);
  if (method.prepareEvidence && !template.includes('{evidence}')) {
    throw new InputError(`${flags.prompts}: The “${name}” prompt must contain {evidence}.`);
  }
  if (method.demonstrates && !(template.includes('{example}') && template.includes('{rating}'))) {
    throw new InputError(`${flags.prompts}: The “${name}” prompt must contain {example} and {rating}.`);
  }
  return template;
}
