import preferences from '../../react/src/primitives/preferences.css?inline';
import base from './host.css?inline';

const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** Games in a document share their sheets, which need no leave from its content security policy. */
export function sheetFor(document: Document, gameStyles = ''): CSSStyleSheet {
  const known = sheets.get(document) ?? new Map<string, CSSStyleSheet>();
  let sheet = known.get(gameStyles);
  if (!sheet) {
    sheet = new (document.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(base + gameStyles + preferences);
    sheets.set(document, known.set(gameStyles, sheet));
  }
  return sheet;
}
