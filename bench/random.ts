export { type Random, pick, seededRandom } from '../web/support/random.js';
