import type { ReactElement } from 'react';
import { useTranslate } from './language';
import { useStorageFailed } from '../progress/storage';

export function StorageNotice(): ReactElement | null {
  const t = useTranslate();
  if (!useStorageFailed()) return null;
  return (
    <p className="panel problem" role="alert">
      {t(
        'Your results and settings are not being kept, because this browser’s storage is full or blocked.',
        'Tus resultados y ajustes no se guardan, porque el almacenamiento del navegador está lleno o bloqueado.',
      )}
    </p>
  );
}
