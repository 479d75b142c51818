import { COMPONENT_NAMES, DEFINITIONS } from '../components';
import { ABOUT_RELATIONS } from '../components/relations';
import { EVENT_FIELDS } from '../core/events';
import type { Catalogue } from './vocabulary';

export const CATALOGUE: Catalogue = {
  components: Object.fromEntries(COMPONENT_NAMES.map((name) => [name, DEFINITIONS[name].about])),
  relations: ABOUT_RELATIONS,
  events: Object.keys(EVENT_FIELDS),
};
