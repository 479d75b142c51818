import { TERRAIN } from '../../core/terrain';
import type { Shown } from '../../game/shown';
import type { PartyView } from '../../game/views';

type Words = Readonly<Record<'noun' | 'name' | 'found' | 'order' | 'rule' | 'about', string>>;

const STAIRS: Words = {
  noun: 'stairs',
  name: TERRAIN['>'].name,
  found: 'stairs that lead down',
  order: 'Take the stairs',
  rule: 'There is no way back up.',
  about: 'Walk to the stairs and go down. There is no way back up.',
};

const THRONE: Words = {
  noun: 'throne',
  name: 'throne',
  found: 'a throne',
  order: 'Go to the throne',
  rule: 'Nothing lies deeper.',
  about: 'Walk to the throne, and the last battle.',
};

/** The last boss stands where other floors have their stairs, and there they lead nowhere. */
export const stairsWords = ({ ruleset, depth }: Shown<PartyView>): Words =>
  depth === ruleset.floors.length ? THRONE : STAIRS;
