import { ReviewPage } from '@/components/review/ReviewPage';
import { followAddress } from '@/components/stores/review-store';
import { refreshSettings } from '@/components/stores/settings-store';
import { mountPage } from '@/components/ui/mount-page';
import { msg } from '@/lib/locale/translate';

refreshSettings();
followAddress();
mountPage(<ReviewPage />, msg('Review a draft'));
