import type { Settings } from './settings';

export interface Server {
  provider: string;
  baseUrl: string;
}

const slotOf = ({ provider, baseUrl }: Server): string => `${provider} ${baseUrl}`;

/** Store this with any change of `connections`, so that a server that is left keeps its model. */
export function serverModelsOf({ serverModels, connections }: Settings): Settings['serverModels'] {
  const current = Object.entries(connections).map(([provider, { baseUrl, model }]) => [
    slotOf({ provider, baseUrl }),
    model,
  ]);
  return { ...serverModels, ...Object.fromEntries(current) };
}

export const modelAt = (settings: Settings, server: Server): string | undefined =>
  serverModelsOf(settings)[slotOf(server)];

/** The change that saves a form. A field that is not `edited` yields to what any tab has stored since. */
export function connecting(
  stored: Settings,
  form: Server & { model: string },
  edited: { provider?: string; baseUrl?: string; model?: string },
): Partial<Settings> {
  const { provider, baseUrl } = form;
  const model = edited.model === undefined ? (modelAt(stored, form) ?? form.model) : form.model;
  const movedOn =
    edited.baseUrl === undefined && (stored.connections[provider]?.baseUrl ?? baseUrl) !== baseUrl;
  return {
    serverModels: { ...serverModelsOf(stored), [slotOf(form)]: model },
    ...(edited.provider !== undefined && { provider }),
    ...(!movedOn && { connections: { ...stored.connections, [provider]: { baseUrl, model } } }),
  };
}
