import { useState, type ReactElement, type ReactNode } from 'react';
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

function useDelivery(text: string): { outcome?: Outcome; send: (byCopy: boolean) => void } {
  const [last, setLast] = useState<{ text: string; outcome: Outcome }>();
  return {
    outcome: last?.text === text ? last.outcome : undefined,
    send: (byCopy) => void deliver(text, byCopy).then((outcome) => setLast({ text, outcome })),
  };
}

function takeFocus(field: HTMLTextAreaElement | null): void {
  field?.focus();
}

function TextToCopy({ text }: { text: string }): ReactElement {
  const t = useTranslations();
  return (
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
  );
}

/** Joins the quiet row of a game's ending. */
export function ShareTool({ text }: { text: string }): ReactElement {
  const t = useTranslations();
  const { outcome, send } = useDelivery(text);
  const label = outcome === 'copied' ? t('site.copied') : t('common.shareResult');
  return (
    <>
      <button type="button" data-tool="" aria-live="polite" onClick={() => send(false)}>
        <svg className="share-icon" viewBox="0 0 24 24" aria-hidden>
          <path d="M12 15V3M8 7l4-4 4 4M5 12v8h14v-8" />
        </svg>
        <span key={label}>{label}</span>
      </button>
      {outcome === 'manual' && <TextToCopy text={text} />}
    </>
  );
}

/** `children` are more buttons for its row. */
type Props = { label: string; text: string; copyOnly?: boolean; children?: ReactNode };

/** The share sheet, or else the clipboard, or else the text itself, ready to copy. */
export function ShareButton({ label, text, copyOnly = false, children }: Props): ReactElement {
  const t = useTranslations();
  const { outcome, send } = useDelivery(text);
  return (
    <div className="row">
      <button type="button" className="button primary" onClick={() => send(copyOnly)}>
        {label}
      </button>
      {!copyOnly && (
        <button type="button" className="button" onClick={() => send(true)}>
          {t('site.copy')}
        </button>
      )}
      {children}
      {/* One element a message: a browser that translates the page replaces bare text, which React then cannot find. */}
      <span aria-live="polite">
        {outcome === 'copied' && <span>{t('site.copied')}</span>}
        {outcome === 'manual' && <span>{t('site.copyThisText')}</span>}
      </span>
      {outcome === 'manual' && <TextToCopy text={text} />}
    </div>
  );
}
