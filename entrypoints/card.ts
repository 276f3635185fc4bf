import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { runCard } from '@/components/card/run-card';

// Unlisted, so that no page runs it until the user asks for a check there.
export default defineUnlistedScript({
  main() {
    runCard();
  },
});
