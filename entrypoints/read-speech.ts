import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { readSpeech } from '@/lib/page/speech/read';

export default defineUnlistedScript({
  main() {
    return readSpeech(document);
  },
});
