import type { SaveError } from '@games/core';
import { importAllResults } from '@games/core/daily';
import { merge } from '../results/store';
import type { Translate } from '../site/language';

const MAX_MEGABYTES = 20;

/** Notepad's "Unicode" is UTF-16. JSON begins with an ASCII character, so its zero byte gives the order. */
export function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const encoding =
    first === 0xfe || first === 0
      ? 'utf-16be'
      : first === 0xff || second === 0
        ? 'utf-16le'
        : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

function explain(error: Pick<SaveError, 'code'> & { field?: string }, t: Translate): string {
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
  const [, index, field = error.field] = error.field?.split('.') ?? [];
  const game = Number(index) + 1;
  return index
    ? t(
        `Game ${game} in the file has a damaged “${field}”.`,
        `La partida ${game} del archivo tiene dañado «${field}».`,
      )
    : t(`The file’s “${field}” is damaged.`, `El archivo tiene dañado «${field}».`);
}

/** Merges a file into the stored results, wholly or not at all, and says what happened. */
export async function importFile(
  file: File,
  t: Translate,
): Promise<{ ok: boolean; message: string }> {
  const refuse = (cause: string): { ok: false; message: string } => ({
    ok: false,
    message: `${cause} ${t('Nothing was changed.', 'No se ha cambiado nada.')}`,
  });
  if (file.size > MAX_MEGABYTES * 1e6) return refuse(explain({ code: 'too-long' }, t));
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes)
    return refuse(t('The file could not be opened.', 'No se ha podido abrir el archivo.'));
  const results = importAllResults(decode(new Uint8Array(bytes)));
  if (!results.ok) return refuse(explain(results.error, t));
  const added = merge(results.value);
  if (added === undefined)
    return refuse(
      t(
        'This browser’s storage is full or blocked.',
        'El almacenamiento del navegador está lleno o bloqueado.',
      ),
    );
  const known = results.value.length - added;
  return {
    ok: true,
    message: t(
      `Games added: ${added}. Already here: ${known}.`,
      `Partidas añadidas: ${added}. Ya estaban: ${known}.`,
    ),
  };
}
