const added = new Set<string>();

/** Applies the styles of a lazy chunk. A constructed sheet needs no exception in the security policy. */
export function addStyles(css: string): void {
  if (added.has(css)) return;
  added.add(css);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets.push(sheet);
}
