import { followChecks } from '@/components/stores/live-checks';
import { refreshSettings } from '@/components/stores/settings-store';
import { mountPage } from '@/components/ui/mount-page';
import { Welcome } from '@/components/welcome/Welcome';
import { msg } from '@/lib/locale/translate';

followChecks();
refreshSettings();
mountPage(<Welcome />, msg('Welcome to Caveat'));
