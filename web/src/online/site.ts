/** What `tavla site` wrote into the page. A page from a Tavla server has none of it. */

export interface Relay {
  url: string;
  key: string;
}

export function readSite(): { relay: Relay | null } | null {
  const tag = document.querySelector<HTMLMetaElement>('meta[name="tavla-site"]');
  return tag && JSON.parse(tag.content);
}
