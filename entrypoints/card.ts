import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { localise } from '@/lib/locale/localise';
import { runCard } from '@/lib/page/card/run-card';

// Unlisted, so that no page runs it until the user asks for a check there.
export default defineUnlistedScript({
  main() {
    localise();
    runCard();
  },
});
