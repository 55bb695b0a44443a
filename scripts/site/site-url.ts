import { UserError } from '../user-error.ts';

/** The site's public address, with a final slash. `setting` names where it came from. */
export function parseSiteUrl(text: string | undefined, setting = 'SITE_URL'): URL | undefined {
  const address = text?.trim();
  if (!address) return undefined;
  const url = URL.parse(address.includes('://') ? address : `https://${address}`);
  if (
    !url ||
    !/^https?:$/.test(url.protocol) ||
    url.search ||
    url.hash ||
    url.username ||
    /^\/|\s/.test(address)
  ) {
    throw new UserError(
      `${setting} is "${address}", which is not a site's address. Give one like https://example.org/party-rules/.`,
    );
  }
  url.pathname = url.pathname.replace(/\/*$/, '/');
  return url;
}
