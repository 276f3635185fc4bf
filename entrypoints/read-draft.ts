import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { articleMarkup } from '@/lib/page/article/markup';

export default defineUnlistedScript({
  main() {
    return { html: articleMarkup(document), address: location.href };
  },
});
