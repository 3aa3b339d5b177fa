// One thread's working space. The trainer never searches, so it borrows the tables of the search.
import { FIRST_SIGHT_ROW, MAX_WIDTH } from '../abi';
import { MOVE_HISTORY } from '../core/memory';

export const SUMS = MOVE_HISTORY;
/** The loss's slope at each hidden sum. */
export const SLOPES = SUMS + MAX_WIDTH * 4;
export const ROW_LIST = SLOPES + MAX_WIDTH * 4;
/** The clipped sums that the policy reads. */
export const ACTIVE = ROW_LIST + 1024 * 4;
/** For each row of the policy, the address of its `End` in the current position, or 0. */
export const END_OF_ROW = ACTIVE + 128;
export const ENDS = END_OF_ROW + FIRST_SIGHT_ROW * 4;
