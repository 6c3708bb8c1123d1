import type { HintMove } from '@games/core/solver';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { PlainButton } from '../primitives/Button';
import { flag } from '../primitives/merge-props';
import type { Overlay } from '@games/session/peg-board';
import type { DrawnPeg, NameOf } from '../messages/reasons/speaker';
import type { PanelProps } from './panel';

/** A private-use character fences a peg in a sentence, so that it can be told from a count or a place. */
const FENCE = '\ue000';

/** With the punctuation after it, which would otherwise wrap to a line of its own. */
const FENCED_PEG = /(\ue000.*?\ue000\p{P}*)/u;

export const fenced: NameOf = (symbol, look) => FENCE + JSON.stringify({ symbol, ...look }) + FENCE;

/** A sentence whose fenced symbols are drawn as pegs. */
export function withFencedPegs(sentence: string, { game }: Pick<PanelProps, 'game'>): ReactNode {
  function draw(piece: string): ReactNode {
    const [, peg = '', punctuation] = piece.split(FENCE);
    const { symbol, mark, supposed } = JSON.parse(peg) as DrawnPeg & { symbol: number };
    return (
      <span style={{ whiteSpace: 'nowrap' }}>
        {game.store.wording.chip(symbol, mark, supposed)}
        {punctuation}
      </span>
    );
  }
  const pieces = sentence
    .split(FENCED_PEG)
    .map((piece, index) => <Fragment key={index}>{index % 2 ? draw(piece) : piece}</Fragment>);
  return <span key={sentence}>{pieces}</span>;
}

export const overlayOf = (move?: HintMove): Overlay => ({ lit: move?.turns, move });

/** With no `act`, it is shown but cannot be pressed. */
export type Choice = [label: string, act?: () => void];

/** The last of the `choices` is the main one. */
export type Page = { title: ReactNode; body: ReactNode; choices: Choice[] };

/** More moves than this are counted in words. */
const MOST_DOTS = 10;

function Progress({
  moves,
  index,
  messages,
}: Stepping & Pick<PanelProps, 'messages'>): ReactElement {
  const words = messages.stepOf(index + 1, moves.length);
  if (moves.length > MOST_DOTS) return <p className="games-dots">{words}</p>;
  return (
    <p className="games-dots" role="img" aria-label={words}>
      {moves.map(({ kind }, dot) => (
        <i
          key={dot}
          className={dot <= index ? 'games-seen' : undefined}
          data-supposed={flag(kind !== 'step')}
        />
      ))}
    </p>
  );
}

type Stepping = { moves: readonly HintMove[]; index: number; next: () => void; back: () => void };

/** The move on show, with Back and Next. At the last move, the `closing` choices take Next's place. */
export function pageOfMove(
  stepping: Stepping,
  props: PanelProps,
  closing: { choices: Choice[]; remark?: string },
): Page {
  const { game, messages } = props;
  const { moves, index, next, back } = stepping;
  const { title, text, recalls } = messages.move(
    moves[index] as HintMove,
    game.view.history,
    fenced,
  );
  const isLast = index === moves.length - 1;
  const aside = [recalls, isLast && closing.remark].filter(Boolean).join(' ');
  const backwards: Choice[] =
    moves.length > 1 ? [[messages.previousStep, index ? back : undefined]] : [];
  return {
    title: withFencedPegs(title, props),
    body: (
      <>
        <p>{withFencedPegs(text, props)}</p>
        {aside && <p className="games-recalls">{withFencedPegs(aside, props)}</p>}
        {moves.length > 1 && <Progress {...stepping} messages={messages} />}
      </>
    ),
    choices: [...backwards, ...(isLast ? closing.choices : [[messages.nextStep, next] as Choice])],
  };
}

export function Choices({ choices }: Pick<Page, 'choices'>): ReactElement {
  return (
    <div className="games-buttons" aria-live="off">
      {choices.map(([label, act], index) => {
        const isMain = index === choices.length - 1;
        return (
          // The first and the main button stay the same elements from page to page, and so keep the focus.
          <PlainButton key={isMain ? 'main' : index} data-primary={flag(isMain)} onClick={act}>
            {label}
          </PlainButton>
        );
      })}
    </div>
  );
}
