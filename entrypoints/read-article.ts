import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { readArticle } from '@/lib/page/article/extract';

export default defineUnlistedScript({
  main() {
    return readArticle(document);
  },
});
