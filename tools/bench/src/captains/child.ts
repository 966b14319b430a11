import type { MatchName } from './matches.ts';
import { playShare, type Share } from './play.ts';

const [share, matches] = JSON.parse(process.argv[2] ?? '') as [Share, MatchName[]];
console.log(JSON.stringify(playShare(share, matches)));
