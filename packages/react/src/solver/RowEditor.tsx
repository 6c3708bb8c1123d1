import { useEffect, useRef, type ReactElement } from 'react';
import { spendsOnce } from '../primitives/spends-once';
import { useEffectBeforePaint } from '../primitives/use-store';
import type { Solver } from './use-solver';
import type { AllMessages } from './wording';

type CountProps = {
  label: string;
  most: number;
  value?: number;
  onChange: (value: number) => void;
};

function Count({ label, most, value, onChange }: CountProps): ReactElement {
  return (
    <div className="games-choices" role="group" aria-label={label}>
      <p aria-hidden>{label}</p>
      {Array.from({ length: most + 1 }, (_, count) => (
        <button
          key={count}
          type="button"
          className="games-button"
          aria-pressed={count === value}
          onClick={() => onChange(count)}
        >
          {count}
        </button>
      ))}
    </div>
  );
}

type Props = { solver: Solver; length: number; messages: AllMessages };

/** A guess and its two counts, for a new row or one being mended. */
export function RowEditor({ solver, length, messages }: Props): ReactElement {
  const { draft, change, submit } = solver;
  const mending = draft.index !== undefined;
  const editor = useRef<HTMLDivElement>(null);
  // The row's own button may be far below.
  useEffect(() => {
    if (draft.index === undefined) return;
    editor.current?.focus({ preventScroll: true });
    editor.current?.scrollIntoView?.({ block: 'nearest' });
  }, [draft.index]);
  const field = useRef<HTMLInputElement>(null);
  const suggestion = draft.text === undefined && solver.text;
  // A suggestion can arrive just as the player starts typing, which must replace it.
  useEffectBeforePaint(() => {
    if (suggestion && field.current?.matches(':focus')) field.current.select();
  }, [suggestion]);
  return (
    <div className="games-side" ref={editor} tabIndex={-1}>
      <div className="games-entry">
        <input
          ref={field}
          className="games-input"
          type="text"
          inputMode={solver.wording.kind === 'digits' ? 'numeric' : 'text'}
          autoComplete="off"
          dir={solver.wording.dir}
          aria-label={
            draft.index === undefined ? messages.guessField : messages.editRow(draft.index + 1)
          }
          value={solver.text}
          onChange={(event) => change({ text: event.target.value })}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
            event.preventDefault();
            if (!event.repeat) submit();
          }}
        />
      </div>
      <Count
        label={messages.digitsColumn}
        most={length}
        value={draft.digits}
        onChange={(digits) => change({ digits })}
      />
      <Count
        label={messages.locationsColumn}
        most={length}
        value={draft.locations}
        onChange={(locations) => change({ locations })}
      />
      <div className="games-ending">
        <button
          type="button"
          className="games-button"
          data-primary=""
          data-focus-target=""
          onClick={spendsOnce(submit)}
        >
          {mending ? messages.saveRow : messages.answer}
        </button>
        {mending && (
          <>
            <button type="button" className="games-button" onClick={solver.remove}>
              {messages.removeRow}
            </button>
            <button type="button" className="games-button" onClick={() => solver.mend()}>
              {messages.cancel}
            </button>
          </>
        )}
      </div>
    </div>
  );
}
