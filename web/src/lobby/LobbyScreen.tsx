/** The lobby: a tap on a pool looks for an opponent. Below are whoever and whatever waits. */

import { useTopic } from "../people/club";
import { me, ownId } from "../people/own";
import { seeking } from "../people/seeking";
import type { Lobby } from "../protocol/club";
import { LinkButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Waiting } from "../ui/Notice";
import { Page } from "../ui/Page";
import { ForMe, MyMatches, OpenSeeks, WhoIsHere } from "./lists";
import { Pools } from "./Pools";
import { PushOffer } from "./PushOffer";
import { LinkTrouble, Newcomer } from "./parts";
import { SeekCard } from "./SeekCard";
import { t } from "./strings";

/** The lobby counts its viewer too, from a moment after they have become a person. */
function othersIn({ people, bots, present }: Lobby): number {
  const listed = present.some(({ person }) => person.id === ownId.value);
  const counted = listed || (ownId.value !== null && present.length < people + bots);
  return Math.max(0, people - Number(counted));
}

export default function LobbyScreen() {
  const lobby = useTopic<Lobby>("lobby");
  if (!lobby) return <Waiting title={t.connecting} />;
  const [own, now, others] = [seeking.value, me.value, othersIn(lobby)];
  const overDays = [...(now?.seeks ?? []), ...(now?.matches ?? [])].some(({ hours }) => hours);
  return (
    <Page
      title={t.title}
      wide
      class="lobby"
      tools={ownId.value && <LinkButton to="me" icon="person" label={t.account} />}
    >
      <div class="stack">
        <p class="lobby-presence" role="status">
          <span class="presence-dot" data-online={others > 0 || undefined} />
          {[t.others(others), lobby.bots && t.bots(lobby.bots)].filter(Boolean).join(" · ")}
        </p>
        <LinkTrouble />
        <ForMe />
        <Newcomer />
        {own ? (
          <SeekCard seeking={own} pools={lobby.pools} alone={!others} />
        ) : (
          <Pools lobby={lobby} />
        )}
      </div>
      <div class="stack">
        <nav class="lobby-places" aria-label={t.places}>
          <a href="#/friends">
            <Icon name="pair" />
            {t.friends}
          </a>
          <a href="#/leaderboard">
            <Icon name="cup" />
            {t.leaderboard}
          </a>
          <a href="#/challenge">
            <Icon name="plus" />
            {t.ownTerms}
          </a>
        </nav>
        <MyMatches />
        {overDays && <PushOffer />}
        <OpenSeeks lobby={lobby} />
        <WhoIsHere lobby={lobby} />
        <p class="note lobby-empty">{t.emptyLists}</p>
      </div>
    </Page>
  );
}
