import { useEffect, useState, type ReactElement } from 'react';
import { useTranslations } from 'use-intl';

/** Only a secure page has it. */
const manager = (): Partial<StorageManager> | undefined => navigator.storage;

/** Asks the browser not to clear storage to make room. Firefox prompts, so only a press may ask. */
export function KeepStorage(): ReactElement | null {
  const t = useTranslations();
  const [state, setState] = useState<'unasked' | 'kept' | 'refused'>();
  useEffect(() => {
    manager()
      ?.persisted?.()
      .then(
        (isKept) => setState(isKept ? 'kept' : 'unasked'),
        () => setState('unasked'),
      );
  }, []);
  if (!state) return null;

  function ask(): void {
    navigator.storage.persist().then(
      (isKept) => setState(isKept ? 'kept' : 'refused'),
      () => setState('refused'),
    );
  }
  return (
    <div className="row">
      {state !== 'kept' && (
        <button type="button" className="button" onClick={ask}>
          {t('stats.keep')}
        </button>
      )}
      <p className="muted" aria-live="polite">
        <span key={state}>{t(`stats.storage.${state}`)}</span>
      </p>
    </div>
  );
}
