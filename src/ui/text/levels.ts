import type { Ruleset } from '../../content/ruleset';
import { spellsOf } from '../../game/books';
import type { Member } from './names';

/** What a member of the Descent's party would get from the next level: "+9 HP", "Fireball". */
export function levelGains(ruleset: Ruleset, member: Member): string[] {
  const { level } = member;
  const track = ruleset.tracks[member.id === 'hero' ? 'descent-hero' : 'descent-wizard'];
  const [now, next] = [track[level - 1], track[level]];
  if (!now || !next) return [];
  const gain = (what: string, amount = 0): string[] => (amount > 0 ? [`+${amount} ${what}`] : []);
  const health = next.maxHp - now.maxHp;
  if (member.id === 'hero')
    return [
      ...gain('health', health),
      ...gain('strength', next.strength),
      ...gain('agility', next.agility),
    ];
  return [
    ...gain('HP', health),
    ...gain('spell damage', (next.power ?? 0) - (now.power ?? 0)),
    ...spellsOf(ruleset, member).flatMap((it) => (it.needsLevel === level + 1 ? it.name : [])),
  ];
}
