import { presets } from '@games/core/mastermind';
import { suggest } from '@games/core/solver';

const history = [{ guess: [1, 2, 3, 4, 5], exact: 0, misplaced: 2 }];
const hint = suggest({ rules: presets.password, history });
if (hint.ok) console.log(hint.value.guess, hint.value.worst);
// [2, 3, 6, 7, 8] 839: whatever the answer, at most 839 codes are left
