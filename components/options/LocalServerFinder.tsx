import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@/lib/locale/translate';
import { ask } from '@/lib/messaging/client';
import type { Settings } from '@/lib/storage/settings';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';
import { requestAccess } from './host-access';
import { draftOf, type Edits } from './use-connection-draft';

/** Must be called from a click. */
export async function findLocalServer(settings: Settings): Promise<Edits> {
  const access = requestAccess('http://localhost', 'http://127.0.0.1');
  let servers = await ask('findLocalServers', {});
  if (servers.length === 0 && (await access)) servers = await ask('findLocalServers', {});
  const server = servers.find(({ models }) => models.length > 0) ?? servers[0];
  if (!server)
    throw new Error(t('No server answered. Start Ollama, LM Studio or llama.cpp, then look again.'));
  const { provider, baseUrl, models } = server;
  const { model } = draftOf(settings, { provider, baseUrl });
  return { provider, baseUrl, model: models.includes(model) ? model : (models[0] ?? '') };
}

export function LocalServerFinder({
  settings,
  onFound,
}: {
  settings: Settings;
  onFound: (found: Edits) => void;
}): ReactNode {
  const { run, problem, busy } = useAction();
  return (
    <div className="space-y-2">
      <Button
        look="outline"
        icon={Search}
        busy={busy}
        onClick={() => run(() => findLocalServer(settings).then(onFound))}
      >
        {busy ? t('Looking…') : t('Look for a local server')}
      </Button>
      <Problem text={problem} />
    </div>
  );
}
