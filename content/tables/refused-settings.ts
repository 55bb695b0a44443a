/** Why a mix of options is refused, and how to mend it. */
export const refusedSettings = {
  endless:
    'With no limit on steals of any kind, players could steal in a ring forever. Let gifts freeze, limit the steals in one turn, or do not allow the same gift twice in a turn.',
  'nothing-moves':
    'No face moves a gift, so everyone would keep the one they were dealt. Give at least one face a pass or a swap.',
  'no-unwrap':
    'No face unwraps a gift, so a game that ends on the last unwrap would never end. Give a face Unwrap, or pick another ending.',
};
