export { gatherContext } from '@/lib/page/context';
export { findSelection } from '@/lib/page/selection';
