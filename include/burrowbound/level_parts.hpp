#pragma once

// The legend: everything that a level can hold, one row each. A row gives the enumerator, its name
// in files, and its characters in a text level, of which the first is the one we write. The enums,
// the readers, Tiled's palette and the tables of behaviour are all made from these lists.

// clang-format off

/// Then: whether it is solid, and its first row in structures.png, which level_mechanics.png goes
/// on from at row 10.
#define BURROWBOUND_TILES(ROW)                                                                     \
    ROW(Sky,      sky,      ".- x",  false, -1)                                                    \
    ROW(Ground,   ground,   "#XD",   true,  -1)                                                    \
    ROW(Pipe,     pipe,     "t<>[]", true,  0)                                                     \
    ROW(Cannon,   cannon,   "b",     true,  4) /* It fires if a Cannon entity is in it. */         \
    ROW(Platform, platform, "%",     false, 5) /* Solid from above only. */                        \
    ROW(Support,  support,  "|",     false, 7) /* Scenery under a platform. */                     \
    ROW(Ladder,   ladder,   "=",     false, 8) /* Its top can be stood on. */                      \
    ROW(Spikes,   spikes,   "^",     false, 9)                                                     \
    ROW(Soil,      soil,       ":", true,  10) /* Burrow tunnels through it. */                    \
    ROW(Crumble,   crumble,    "_", false, 17) /* A ledge that gives way, and grows back. */       \
    ROW(Mover,     mover,      "m", false, 18) /* A run of them is one moving platform. */         \
    ROW(Track,     track,      ",", false, 19) /* Where a moving platform goes. */                 \
    ROW(FalseWall, false_wall, "H", false, 20) /* Open, but it looks like ground. */               \
    ROW(Mushroom,  mushroom,   "n", false, 21)                                                     \
    ROW(Updraft,   updraft,    "A", false, 22)                                                     \
    ROW(GustLeft,  gust_left,  "(", false, 23)                                                     \
    ROW(GustRight, gust_right, ")", false, 24)                                                     \
    ROW(Quicksand, quicksand,  "s", false, 25)                                                     \
    ROW(Jelly,     jelly,      "j", true,  26)                                                     \
    ROW(Ice,       ice,        "i", true,  27)                                                     \
    ROW(Sunblock,  sunblock,   "N", false, 28) /* These two are solid by turns. */                 \
    ROW(Moonblock, moonblock,  "Z", false, 29)

/// Then: the prize that those characters stand for, and its cell in level_objects.png, which the
/// last row of level_mechanics.png goes on from at cell 32.
#define BURROWBOUND_OBJECTS(ROW)                                                                   \
    ROW(Start,       start,        "M{", None, 24)                                                 \
    ROW(Flag,        flag,         "F}", None, 25) /* Down until the level's lock is opened. */    \
    ROW(Block,       block,        "S",  None, 0)  /* Gives its prize when hit from below. */      \
    ROW(HiddenBlock, hidden_block, "2",  Gem,  5)  /* Not there until it is hit from below. */     \
    ROW(Bush,        bush,         "\"", None, 26)                                                 \
    ROW(Coin,        coin,         "o",  None, 8)                                                  \
    ROW(Key,         key,          "&",  None, 14)                                                 \
    ROW(Lock,        lock,         "$",  None, 6)  /* Solid until it is touched with the key. */   \
    ROW(Spring,      spring,       "~",  None, 16) /* Launches a hero who lands on it. */          \
    ROW(Checkpoint,  checkpoint,   "+",  None, 27)                                                 \
    ROW(GoldenCarrot, golden_carrot, "c", None, 32)

/// Then: the tile that it lives in. One that lives in Sky is in the free cell above the ground.
/// The rows of level_enemies.png, and then of biome_enemies.png, are in this order.
#define BURROWBOUND_ENTITIES(ROW)                                                                  \
    ROW(Snail,       snail,        "Egkr", Sky)                                                    \
    ROW(Spiky,       spiky,        "y",    Sky)                                                    \
    ROW(Hopper,      hopper,       "GKR",  Sky)                                                    \
    ROW(SpikyHopper, spiky_hopper, "Y",    Sky)                                                    \
    ROW(Plant,       plant,        "T",    Pipe)                                                   \
    ROW(Cannon,      cannon,       "B*",   Cannon)                                                 \
    ROW(Bee,         bee,          "z",    Sky)                                                    \
    ROW(Boar,        boar,         "p",    Sky)                                                    \
    ROW(Worm,        worm,         "w",    Sky)                                                    \
    ROW(Gumball,     gumball,      "O",    Sky)                                                    \
    ROW(Icicle,      icicle,       "V",    Sky)                                                    \
    ROW(Wisp,        wisp,         "h",    Sky)

// clang-format on

#define BURROWBOUND_ENUMERATOR(enumerator, ...) enumerator,
#define BURROWBOUND_PART_NAME(enumerator, name, ...) std::string_view{#name},
#define BURROWBOUND_PART_ADDRESS(enumerator, name, ...) &(name),
