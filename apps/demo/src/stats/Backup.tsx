import type { AnyResult } from '@games/core/daily';
import { useRef, useState, type ReactElement } from 'react';
import { writeBackup } from '../progress/backup';
import { useTranslate } from '../site/language';
import { importFile } from './import-file';

function download(results: readonly AnyResult[]): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([writeBackup(results)], { type: 'application/json' }));
  link.download = 'games-statistics.json';
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function Backup({ results }: { results: readonly AnyResult[] }): ReactElement {
  const t = useTranslate();
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<{ ok: boolean; message: string }>();
  return (
    <section className="panel spaced">
      <h2>{t('Take your games with you', 'Llévate tus partidas')}</h2>
      <p className="muted">
        {t(
          'The file holds your results, unfinished games, stars and settings. Importing adds to what is here, and counts no game twice.',
          'El archivo lleva tus resultados, partidas a medias, estrellas y ajustes. Al importar se suman a los de aquí, sin contar nada dos veces.',
        )}
      </p>
      <div className="row">
        <button type="button" className="button" onClick={() => download(results)}>
          {t('Export', 'Exportar')}
        </button>
        <button type="button" className="button" onClick={() => picker.current?.click()}>
          {t('Import', 'Importar')}
        </button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ target }) => {
            const file = target.files?.[0];
            setOutcome(undefined);
            if (file) void importFile(file, t).then(setOutcome);
            // So that choosing the same file again is a change.
            target.value = '';
          }}
        />
        <p role="status" className={outcome?.ok ? undefined : 'problem'}>
          {outcome?.message}
        </p>
      </div>
    </section>
  );
}
