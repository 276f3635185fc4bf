export { gatherContext } from '@/lib/page/context';
export { findSelection } from '@/lib/page/selection';
export { citedIn } from '@/lib/page/sources/cited';
