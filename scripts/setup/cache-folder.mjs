import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';

/** Where installed programs are kept. It may not exist yet. */
export function cacheFolder() {
  return join(userCache(), 'white-elephant-rules');
}

function userCache() {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_CACHE_HOME && isAbsolute(XDG_CACHE_HOME)) return XDG_CACHE_HOME;
  if (process.platform === 'win32') return LOCALAPPDATA || join(homedir(), 'AppData', 'Local');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches');
  return join(homedir(), '.cache');
}
