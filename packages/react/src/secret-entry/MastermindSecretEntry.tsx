import { rulesOrThrow } from '@games/core/internal';
import { parseRules, type Code, type View } from '@games/core/mastermind';
import { callHost } from '@games/session';
import { blankView, createMastermindSession } from '@games/session/games/mastermind';
import type { Board, MastermindSession } from '@games/session/peg-board';
import { forwardRef, useMemo, useState, type CSSProperties, type ReactElement } from 'react';
import { secretSection } from '../messages/sections/secret';
import { MastermindButton } from '../peg-board/Button';
import { Field } from '../peg-board/CurrentRow';
import { useWholeGame, type MastermindGame } from '../peg-board/game';
import { MastermindKeypad } from '../peg-board/Keypad';
import type { MastermindOptions } from '../peg-board/options';
import { Peg } from '../peg-board/Pegs';
import { rowOf } from '../peg-board/row';
import { MastermindStatus } from '../peg-board/Status';
import { typedNames } from '../peg-board/terms';
import { useBoardGame, type Sentences } from '../peg-board/use-board-game';
import { useWording } from '../peg-board/wording';
import { PlainButton } from '../primitives/Button';
import { useClassOf } from '../primitives/context';
import type { FrameProps } from '../primitives/Frame';
import { Root } from '../primitives/Root';
import { useSession } from '../primitives/use-session';
import { useStable } from '../primitives/use-store';

type Options = Pick<MastermindOptions, 'rules' | 'symbols' | 'display' | 'messages'> & {
  /** Fires with a password that fits the rules. Pass it to `<Mastermind secret>`. */
  onSecret: (secret: Code) => void;
};

export type MastermindSecretEntryProps = Omit<FrameProps, 'children' | 'ending'> & Options;

/** The row is entered as a guess is, under rules that allow a guess only what a password may have. */
function useSecretEntry({
  symbols,
  display,
  messages,
  onSecret,
  ...given
}: Options): MastermindGame {
  const rules = useStable(rulesOrThrow(parseRules(given.rules ?? {})));
  const view = blankView({
    ...rules,
    repeats: rules.repeats === 'anywhere' ? 'anywhere' : 'never',
  });
  const onPlay = (secret: Code): void => callHost(() => onSecret(secret));
  const options = { symbols, view, onPlay };
  const played = useSession<View, Code, Board, MastermindSession>(
    {
      create: (setup, latest) =>
        createMastermindSession(setup, { names: () => typedNames((latest() as Options).symbols) }),
      host: { blankView: view, movesOf: () => [] },
    },
    options,
  );
  const plain = useWording(rules, { symbols, messages, display });
  const identity = useMemo(() => {
    const own = plain.texts(secretSection);
    const names = { name: own.secretName, entry: own.secretField, submit: own.secretSubmit };
    const sentences: Sentences = {
      instructions: own.secretInstructions(plain.messages.shape(rules)),
      progress: () => '',
      // The usual refusal would name the symbol.
      describeError: (error) =>
        error.code === 'repeated' ? own.secretRepeated : plain.refusal(error),
    };
    const wording = { ...plain, messages: { ...plain.messages, ...names } };
    return { id: 'mastermind-secret-entry', wording, sentences };
  }, [plain, rules]);
  return useBoardGame(played, options, identity);
}

function HiddenRow({ shown }: { shown: boolean }): ReactElement {
  const classOf = useClassOf();
  const game = useWholeGame();
  const row = rowOf(game);
  const { dir, texts } = game.store.wording;
  const { hiddenSymbol } = texts(secretSection);
  return (
    <div
      className="games-board"
      data-part="board"
      style={{ '--_length': row.holes.length } as CSSProperties}
    >
      <div className={classOf('row')} data-state="current">
        <span className="games-pegs" dir={dir}>
          {row.holes.map(({ place, symbol, text }) => {
            const name = text && !shown ? row.messages.filledSlot(place, hiddenSymbol) : undefined;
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
  const [shown, setShown] = useState(false);
  const game = useSecretEntry({
    ...props,
    onSecret(secret) {
      setShown(false);
      props.onSecret(secret);
    },
  });
  return (
    <Root family="Mastermind" game={game} props={props} rootRef={ref}>
      <p className="games-instructions" data-part="instructions">
        {game.instructions}
      </p>
      <HiddenRow shown={shown} />
      <MastermindStatus />
      <MastermindKeypad>
        <MastermindButton action="delete" />
      </MastermindKeypad>
      <div className="games-entry" data-part="entry">
        <PlainButton aria-pressed={shown} onClick={() => setShown(!shown)}>
          {game.store.wording.texts(secretSection).showSecret}
        </PlainButton>
        <MastermindButton action="submit" />
      </div>
    </Root>
  );
});
