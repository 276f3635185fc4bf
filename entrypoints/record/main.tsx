import { History } from '@/components/history/History';
import { followChecks } from '@/components/stores/live-checks';
import { refreshSettings } from '@/components/stores/settings-store';
import { mountPage } from '@/components/ui/mount-page';
import { msg } from '@/lib/locale/translate';
import { ask } from '@/lib/messaging/client';

followChecks();
refreshSettings();
ask('prune', {});
mountPage(<History />, msg('Caveat history'));
