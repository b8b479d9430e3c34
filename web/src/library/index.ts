export { useKeptMatch } from "./played";
export {
  type KeptMatch,
  keepReview,
  listMatches,
  playersOf,
  puzzles,
  readMatch,
  readReview,
} from "./store";
export { MatchFileButtons, ReviewButton } from "./TableExtras";
