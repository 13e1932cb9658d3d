/** Mazes that no game ships, and that every game has to cope with. */
export const PLAYERS_MAZES = {
  'a door at the side': `
    ###########
    #o.......o#
    #.######..#
    #.#G__G-.##
    #.#____#..#
    #.#######.#
    ..o.P..o...
    ###########`,
  'a sealed house': `
    #########
    #o..G..o#
    #.#####.#
    #.#G_G#.#
    #.#####.#
    #o..P..o#
    #########`,
  'thin walls and one ghost': `
    +-+-+-+-+-+
    |o . G . o|
    + +-+ +-+ +
     .|. . .|.
    + + +-+ + +
    |o . P . o|
    +-+-+-+-+-+`,
};
