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

type Delivery = { text: string; outcome: Outcome };

function useDelivery(): [
  last: Delivery | undefined,
  send: (text: string, byCopy: boolean) => void,
] {
  const [last, setLast] = useState<Delivery>();
  return [
    last,
    (text, byCopy) => void deliver(text, byCopy).then((outcome) => setLast({ text, outcome })),
  ];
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

/**
 * Joins the quiet row of a game's ending. A share sheet with no targets fails as if it had been
 * dismissed, so Copy stands beside it: on a narrow screen, once the sheet has been tried.
 */
export function ShareTool({ write }: { write: () => string }): ReactElement {
  const t = useTranslations();
  const [last, send] = useDelivery();
  const [pressed, setPressed] = useState<'share' | 'copy'>();
  function press(tool: 'share' | 'copy'): void {
    setPressed(tool);
    send(write(), tool === 'copy');
  }
  const label = (tool: 'share' | 'copy', usual: string): ReactElement => {
    const text = pressed === tool && last?.outcome === 'copied' ? t('site.copied') : usual;
    return <span key={text}>{text}</span>;
  };
  return (
    <>
      <button type="button" data-tool="" aria-live="polite" onClick={() => press('share')}>
        <svg className="share-icon" viewBox="0 0 24 24" aria-hidden>
          <path d="M12 15V3M8 7l4-4 4 4M5 12v8h14v-8" />
        </svg>
        {label('share', t('common.shareResult'))}
      </button>
      <button
        type="button"
        className={pressed === 'copy' || last?.outcome === 'shared' ? undefined : 'wide-only'}
        data-tool=""
        aria-live="polite"
        onClick={() => press('copy')}
      >
        {label('copy', t('site.copy'))}
      </button>
      {last?.outcome === 'manual' && <TextToCopy text={last.text} />}
    </>
  );
}

/** `children` are more buttons for its row. */
type Props = { label: string; text: string; copyOnly?: boolean; children?: ReactNode };

/** The share sheet, or else the clipboard, or else the text itself, ready to copy. */
export function ShareButton({ label, text, copyOnly = false, children }: Props): ReactElement {
  const t = useTranslations();
  const [last, send] = useDelivery();
  const outcome = last?.text === text ? last.outcome : undefined;
  return (
    <div className="row">
      <button type="button" className="button primary" onClick={() => send(text, copyOnly)}>
        {label}
      </button>
      {!copyOnly && (
        <button type="button" className="button" onClick={() => send(text, true)}>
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
