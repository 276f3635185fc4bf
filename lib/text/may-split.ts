/** Whether to offer a split. The model has the last word. */
export function maySplit(claim: string): boolean {
  return (
    /[\p{Ll}\d%]{2}[.!?]["”]? \p{Lu}|。./u.test(claim) ||
    (claim.length > 50 && /; | (?:and|but|while|et|mais|und|aber|y|pero) /.test(claim))
  );
}
