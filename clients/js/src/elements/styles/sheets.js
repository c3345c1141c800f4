/** Styles are constructed sheets, which need no request and which a strict CSP allows. */

/** Marks text as CSS for editors and for Prettier. */
export const css = String.raw;

/** @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();

/**
 * A page that adopts them can override any rule, since they are in a layer.
 * @param {string[]} styles
 */
export function sheetsFor(styles) {
  return styles.map((text) => {
    if (!sheets.has(text)) {
      const sheet = new CSSStyleSheet();
      // Many sites shrink the root font to 10px, which would shrink everything here.
      sheet.replaceSync(
        `@layer {${text.replace(/(-?[\d.]+)rem\b/g, "calc($1 * max(1rem, 16px))")}}`,
      );
      sheets.set(text, sheet);
    }
    return /** @type {CSSStyleSheet} */ (sheets.get(text));
  });
}
