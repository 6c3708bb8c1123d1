import { limits } from '@games/core/mastermind';
import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { MOST_PRIZE_CHARACTERS } from './setup';
import type { FormProps } from './use-choices';

const LIMITS = {
  shortest: limits.length.min,
  longest: limits.length.max,
  mostTurns: limits.maxTurns.max,
  mostCharacters: MOST_PRIZE_CHARACTERS,
};

/** What a lock's maker has in mind: the word, and the message for whoever opens it. */
export function LockFields({
  values,
  change,
  plan: { setup, lock, fault },
}: FormProps): ReactElement {
  const t = useTranslations('playground');
  const isPuzzle = setup.game === 'puzzle';
  const isTooHard = lock && !isPuzzle && lock.rules.maxTurns < lock.neededTurns;
  return (
    <div className="fields">
      <label className="full">
        {t('word')}
        <input
          autoComplete="off"
          spellCheck={false}
          placeholder={t('noWord')}
          value={values.word ?? ''}
          onChange={({ target }) => change({ word: target.value })}
        />
      </label>
      <label className="full">
        {t('prize')}
        <input
          autoComplete="off"
          placeholder={t('samplePrize')}
          value={values.prize ?? ''}
          onChange={({ target }) => change({ prize: target.value })}
        />
      </label>
      {!isPuzzle && values.word?.trim() && (
        <label>
          {t('turns')}
          <input
            type="number"
            {...limits.maxTurns}
            placeholder={lock && String(lock.rules.maxTurns)}
            value={values.turns ?? ''}
            onChange={({ target }) => change({ turns: target.value })}
          />
        </label>
      )}
      {isPuzzle && (
        <>
          <label>
            {t('level')}
            <select
              value={values.level ?? '1'}
              onChange={({ target }) => change({ level: target.value })}
            >
              {[1, 2, 3].map((level) => (
                <option key={level}>{level}</option>
              ))}
            </select>
          </label>
          <button
            type="button"
            className="button"
            onClick={() => change({ clues: String((Number(values.clues) || 1) + 1) })}
          >
            {t('otherClues')}
          </button>
        </>
      )}
      <div className="full" aria-live="polite">
        {lock && (
          <p className="muted">
            {t('workedOut', {
              secret: lock.secret,
              length: lock.rules.length,
              symbols: lock.rules.max - lock.rules.min + 1,
              repeats: lock.rules.repeats,
            })}
          </p>
        )}
        {isTooHard && (
          <p className="problem">
            {t('tooHard', { turns: lock.rules.maxTurns, needed: lock.neededTurns })}
          </p>
        )}
        {fault && <p className="problem">{t(fault, LIMITS)}</p>}
      </div>
    </div>
  );
}
