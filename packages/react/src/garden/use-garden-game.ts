import type { Actions, AnyView, State } from '@games/session';
import type { Board } from '@games/session/garden';
import { useEffect, useMemo, type Ref } from 'react';
import { createGardenTexts } from '../messages/resolve-garden';
import type { Texts } from '../messages/table';
import { offersOf, type Offers } from '../primitives/describe-game';
import type { FocusKeeper } from '../primitives/focus-keeper';
import type { HostOptions } from '../primitives/host-link';
import { useActions } from '../primitives/use-actions';
import type { Played } from '../primitives/use-session';
import { useStable } from '../primitives/use-store';
import type { GardenGame } from './game';
import type { BugImages } from './stage';

export type GardenWording<Messages> = { texts: Texts; messages: Messages };

/** What a game in the garden is made from, besides its state. */
export type GardenInputs<Move, Messages> = Offers & {
  wording: GardenWording<Messages>;
  actions: Actions<Move>;
  focus: FocusKeeper;
  images?: BugImages;
};

type Options<View, Move> = HostOptions<View, Move> & {
  messages?: object;
  images?: BugImages;
  actionsRef?: Ref<Actions<Move>>;
};

export function useGardenInputs<View extends AnyView, Move, Own, Extra, Messages>(
  { session, focus }: Played<View, Move, Own, Extra>,
  options: Options<View, Move>,
  messagesIn: (texts: Texts) => Messages,
): GardenInputs<Move, Messages> {
  const given = useStable(options.messages);
  const wording = useMemo(() => {
    const texts = createGardenTexts(given);
    return { texts, messages: { ...given, ...messagesIn(texts) } };
  }, [given, messagesIn]);
  const { play, giveUp, end, retry, restart } = session;
  const actions = useActions({ play, giveUp, end, retry, restart }, options.actionsRef);
  return { ...offersOf(options), wording, actions, focus, images: useStable(options.images) };
}

/** Odds on show count as one hint a turn, unless the board is a turn behind. */
export function useOddsAsHint<View, Move>(
  { odds, hints }: Pick<GardenGame, 'odds' | 'hints'>,
  { board }: State<View, Move, Board<View>>,
): void {
  useEffect(() => {
    if (odds?.length && board.phase.name !== 'swatting' && !hints.step) hints.recordStep(1);
  });
}
