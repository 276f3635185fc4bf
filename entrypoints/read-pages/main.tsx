import { AllowSites } from '@/components/read-pages/AllowSites';
import { mountPage } from '@/components/ui/mount-page';
import { msg } from '@/lib/locale/translate';
import { ask } from '@/lib/messaging/client';

ask('get', { id: location.hash.slice(1) })
  .catch(() => null)
  .then((record) =>
    mountPage(<AllowSites record={record?.private ? null : record} />, msg('Read the pages')),
  );
