import { useState, type ReactElement } from 'react';
import { useTranslations } from 'use-intl';

type Outcome = 'shared' | 'copied' | 'manual';

async function deliver(text: string, copyOnly: boolean): Promise<Outcome> {
  if (!copyOnly && 'share' in navigator) {
    try {
      await navigator.share({ text });
      return 'shared';
    } catch (error) {
      if ((error as Error).name === 'AbortError') return 'shared';
    }
  }
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'manual';
  }
}

type Props = { label: string; text: string; copyOnly?: boolean; quiet?: boolean };

/** The share sheet, or else the clipboard, or else the text itself, ready to copy. */
export function ShareButton({ label, text, copyOnly = false, quiet }: Props): ReactElement {
  const t = useTranslations();
  const [last, setLast] = useState<{ text: string; outcome: Outcome }>();
  const outcome = last?.text === text ? last.outcome : undefined;
  const send = (byCopy: boolean): void =>
    void deliver(text, byCopy).then((result) => setLast({ text, outcome: result }));
  return (
    <div className="row">
      <button
        type="button"
        className={quiet ? 'button' : 'button primary'}
        onClick={() => send(copyOnly)}
      >
        {label}
      </button>
      {!copyOnly && (
        <button type="button" className="button" onClick={() => send(true)}>
          {t('site.copy')}
        </button>
      )}
      {/* One element a message: a browser that translates the page replaces bare text, which React then cannot find. */}
      <span aria-live="polite">
        {outcome === 'copied' && <span>{t('site.copied')}</span>}
        {outcome === 'manual' && <span>{t('site.copyThisText')}</span>}
      </span>
      {outcome === 'manual' && (
        <div className="fields whole">
          <textarea
            className="full"
            readOnly
            aria-label={t('site.textToShare')}
            rows={text.split('\n').length + 1}
            value={text}
            ref={takeFocus}
            onFocus={(event) => event.target.select()}
          />
        </div>
      )}
    </div>
  );
}

function takeFocus(field: HTMLTextAreaElement | null): void {
  field?.focus();
}
