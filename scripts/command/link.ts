import { makePartyLink } from '../../src/party/link/make.ts';
import { missing, type Call } from './arguments.ts';
import { givenSite, readParty } from './read-party.ts';

export function run(call: Call): void {
  if (call.subject === undefined) throw missing('a party file', 'link');
  const reading = readParty(call.subject);
  const site = givenSite(call) ?? reading.site;
  if (!site) throw missing('--site, the address of the site that guests will open', 'link');
  console.log(makePartyLink(reading.party, site.href));
}
