import type { ReactNode } from 'react';
import { Notice } from './Notice';

/** Why something failed, announced as it appears. */
export function Problem({ text }: { text: string | null | undefined }): ReactNode {
  return text ? <Notice role="alert">{text}</Notice> : null;
}
