import { SourcesTab } from '@/components/sources/SourcesTab';
import { serveCard } from '@/components/sources/sources-run';
import { followChecks } from '@/components/stores/live-checks';
import { refreshSettings } from '@/components/stores/settings-store';
import { mountPage } from '@/components/ui/mount-page';
import { msg } from '@/lib/locale/translate';

followChecks();
refreshSettings();
mountPage(<SourcesTab />, msg('Check against its sources'));
serveCard(Number(location.hash.slice(1)));
