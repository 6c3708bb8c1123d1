import type { SaveError } from '@games/core';
import { restoreBackup, type Report } from '../progress/backup';
import type { Translate } from '../site/language';

const MAX_MEGABYTES = 20;

/** Unlike `file.text()`, a FileReader follows a byte-order mark. */
function readText(file: File): Promise<string | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.error ? undefined : (reader.result as string));
    reader.readAsText(file);
  });
}

function explain(
  error: { code: SaveError['code'] | 'no-room'; field?: string },
  t: Translate,
): string {
  if (error.code === 'no-room')
    return t(
      'This browser’s storage is full or blocked.',
      'El almacenamiento del navegador está lleno o bloqueado.',
    );
  if (error.code === 'too-long')
    return t(`The file is over ${MAX_MEGABYTES} MB.`, `El archivo pasa de ${MAX_MEGABYTES} MB.`);
  if (error.code === 'newer-version')
    return t(
      'The file is from a newer version of this site.',
      'El archivo es de una versión más reciente del sitio.',
    );
  if (error.code === 'wrong-format')
    return t(
      'That is not a statistics file from this site.',
      'No es un archivo de estadísticas de este sitio.',
    );
  if (error.field === 'json')
    return t(
      'The file is not valid JSON, or was cut short.',
      'El archivo no es JSON válido o está incompleto.',
    );
  const [, index, field] = error.field?.split('.') ?? [];
  const game = Number(index) + 1;
  if (field === 'moves')
    return t(
      `Game ${game} in the file has a damaged “moves”.`,
      `Las jugadas de la partida ${game} del archivo están dañadas.`,
    );
  return index
    ? t(
        `Game ${game} in the file has a damaged “${field}”.`,
        `La partida ${game} del archivo está dañada.`,
      )
    : t(`The file’s “${error.field}” is damaged.`, 'Una parte del archivo está dañada.');
}

function describe({ added, known, repaired, differing, records }: Report, t: Translate): string {
  return [
    t(
      `Games added: ${added}. Already here: ${known}.`,
      `Partidas añadidas: ${added}. Ya estaban: ${known}.`,
    ),
    repaired && t(`Repaired: ${repaired}.`, `Reparadas: ${repaired}.`),
    differing &&
      t(
        `Ended differently here, and kept as they are here: ${differing}.`,
        `Acabaron aquí de otra forma, y se quedan como aquí: ${differing}.`,
      ),
    records &&
      t(
        `Stars, puzzles, unfinished games and settings added: ${records}.`,
        `Estrellas, candados, partidas a medias y ajustes añadidos: ${records}.`,
      ),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Merges a file into what is stored, wholly or not at all, and says what happened. */
export async function importFile(
  file: File,
  t: Translate,
): Promise<{ ok: boolean; message: string }> {
  const refuse = (cause: string): { ok: false; message: string } => ({
    ok: false,
    message: `${cause} ${t('Nothing was changed.', 'No se ha cambiado nada.')}`,
  });
  if (file.size > MAX_MEGABYTES * 1e6) return refuse(explain({ code: 'too-long' }, t));
  const text = await readText(file);
  if (text === undefined)
    return refuse(t('The file could not be opened.', 'No se ha podido abrir el archivo.'));
  const report = restoreBackup(text);
  return report.ok
    ? { ok: true, message: describe(report.value, t) }
    : refuse(explain(report.error, t));
}
