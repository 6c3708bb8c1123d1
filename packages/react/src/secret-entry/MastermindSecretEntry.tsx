import { rulesOrThrow } from '@games/core/internal';
import { parseRules, type Code } from '@games/core/mastermind';
import { blankView } from '@games/session/games/mastermind';
import { forwardRef, useState, type CSSProperties, type ReactElement } from 'react';
import { secretSection, type SecretMessages } from '../messages/sections/secret';
import type { FrameProps } from '../primitives/Frame';
import { innerOf } from '../mastermind/inner';
import { SceneFrame } from '../mastermind/Mastermind';
import type { MastermindOptions } from '../mastermind/options';
import { useScene } from '../peg-board/context';
import { Field } from '../peg-board/CurrentRow';
import { DeleteButton } from '../peg-board/Entry';
import { Keys } from '../peg-board/Keypad';
import { Peg } from '../peg-board/Pegs';
import { useMastermind } from '../mastermind/use-mastermind';

export type MastermindSecretEntryProps = Omit<FrameProps, 'children' | 'ending'> &
  Pick<MastermindOptions, 'rules' | 'symbols' | 'display' | 'messages'> & {
    /** Fires with a password that fits the rules. Pass it to `<Mastermind secret>`. */
    onSecret: (secret: Code) => void;
  };

function HiddenRow({
  shown,
  messages,
}: {
  shown: boolean;
  messages: SecretMessages;
}): ReactElement {
  const { game, row, classOf } = useScene('SecretEntry');
  return (
    <div
      className="games-board"
      data-part="board"
      style={{ '--_length': row.holes.length } as CSSProperties}
    >
      <div className={classOf('row')} data-state="current">
        <span className="games-pegs" dir={innerOf(game).wording.dir}>
          {row.holes.map(({ place, symbol, text }) => {
            const name =
              text && !shown ? row.messages.filledSlot(place, messages.hiddenSymbol) : undefined;
            const slot = row.getSlotProps(place, { 'aria-label': name });
            // A second press would hold the peg, and there is no next row to hold it for.
            const onClick = slot['aria-current'] ? undefined : slot.onClick;
            return (
              <button key={place} {...slot} onClick={onClick} className="games-slot">
                <span className={classOf('hole')}>
                  {shown && symbol !== undefined ? (
                    <Peg symbol={symbol} />
                  ) : (
                    text && <span className="games-lid" />
                  )}
                </span>
              </button>
            );
          })}
        </span>
        <Field type="password" />
      </div>
    </div>
  );
}

/**
 * One person sets a password, and someone beside them cannot read it.
 * @example <MastermindSecretEntry rules="classic" onSecret={setSecret} />
 */
export const MastermindSecretEntry = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  MastermindSecretEntryProps
>(function MastermindSecretEntry(props, ref): ReactElement {
  const rules = rulesOrThrow(parseRules(props.rules ?? {}));
  const [shown, setShown] = useState(false);
  // The row is entered as a guess is, under rules that allow a guess only what a password may have.
  const entry = useMastermind({
    symbols: props.symbols,
    display: props.display,
    messages: props.messages,
    view: blankView({ ...rules, repeats: rules.repeats === 'anywhere' ? 'anywhere' : 'never' }),
    onPlay(secret) {
      setShown(false);
      props.onSecret(secret);
    },
  });
  const messages = innerOf(entry).wording.texts(secretSection);
  const game = {
    ...entry,
    getInputProps: (given = {}) =>
      entry.getInputProps({ ...given, 'aria-label': messages.secretField }),
  };
  const { error } = entry;
  // The usual refusal would name the symbol.
  const problem = error?.code === 'repeated' ? messages.secretRepeated : error && entry.message;
  const root = {
    'aria-label': messages.secretName,
    'data-game': 'mastermind-secret-entry',
    ...props,
  };
  return (
    <SceneFrame game={game} props={root} rootRef={ref}>
      <p className="games-instructions" data-part="instructions">
        {messages.secretInstructions(entry.messages.shape(rules))}
      </p>
      <HiddenRow shown={shown} messages={messages} />
      <p {...entry.getStatusProps()} className="games-status" data-part="status">
        <span>{problem}</span>
      </p>
      <Keys>
        <DeleteButton />
      </Keys>
      <div className="games-entry" data-part="entry">
        <button
          type="button"
          className="games-button"
          aria-pressed={shown}
          onClick={() => setShown(!shown)}
        >
          {messages.showSecret}
        </button>
        <button {...entry.getSubmitProps()} className="games-button" data-primary="">
          {messages.secretSubmit}
        </button>
      </div>
    </SceneFrame>
  );
});
