import { Popup } from '@/components/popup/Popup';
import { followChecks } from '@/components/stores/live-checks';
import { mountPage } from '@/components/ui/mount-page';

followChecks();
mountPage(<Popup />);
