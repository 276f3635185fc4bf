import { Options } from '@/components/options/Options';
import { followChecks } from '@/components/stores/live-checks';
import { refreshSettings } from '@/components/stores/settings-store';
import { mountPage } from '@/components/ui/mount-page';
import { msg } from '@/lib/locale/translate';

followChecks();
refreshSettings();
mountPage(<Options />, msg('Caveat settings'));
