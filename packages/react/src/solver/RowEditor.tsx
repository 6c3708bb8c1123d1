import { useEffect, useRef, type ReactElement } from 'react';
import { PlainButton } from '../primitives/Button';
import { GROUP } from '../primitives/roles';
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
    <div className="games-choices" role={GROUP} aria-label={label}>
      <p aria-hidden>{label}</p>
      {Array.from({ length: most + 1 }, (_, count) => (
        <PlainButton key={count} aria-pressed={count === value} onClick={() => onChange(count)}>
          {count}
        </PlainButton>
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
        <PlainButton data-primary="" data-focus-target="" onClick={submit}>
          {mending ? messages.saveRow : messages.answer}
        </PlainButton>
        {mending && (
          <>
            <PlainButton onClick={solver.remove}>{messages.removeRow}</PlainButton>
            <PlainButton onClick={() => solver.mend()}>{messages.cancel}</PlainButton>
          </>
        )}
      </div>
    </div>
  );
}
