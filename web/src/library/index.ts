export { useKeptMatch } from "./played";
export { MatchFileButtons, ReviewButton } from "./TableExtras";
