import { useRef, useState, type ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { exportBackup } from '../progress/backup';
import { importFile } from './import-file';
import { KeepStorage } from './KeepStorage';

function download(): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([exportBackup()], { type: 'application/json' }));
  link.download = 'games-statistics.json';
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function Backup(): ReactElement {
  const t = useTranslations();
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<{ ok: boolean; message: string }>();
  return (
    <section className="panel">
      <h2>{t('stats.backup')}</h2>
      <p className="muted">{t('stats.aboutBackup')}</p>
      <div className="row">
        <button type="button" className="button" onClick={download}>
          {t('stats.export')}
        </button>
        <button type="button" className="button" onClick={() => picker.current?.click()}>
          {t('stats.import')}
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
      <KeepStorage />
    </section>
  );
}
