/* libwarren: generates a Warren project's floors inside a game. docs/c-api.md is the guide.
 *
 * Text is UTF-8. Positions are tiles, x to the right and y down. Every function may be called from any thread, on
 * the same handles at once, as long as nothing frees a handle that is in use. No function throws, and each accepts a
 * null handle. */
#ifndef WARREN_H
#define WARREN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(WARREN_BUILDING_LIBRARY)
#define WARREN_API __declspec(dllexport)
#elif defined(_WIN32)
#define WARREN_API __declspec(dllimport)
#else
#define WARREN_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(modernize-use-using, readability-identifier-naming) */

typedef struct WarrenProject WarrenProject;
typedef struct WarrenDungeon WarrenDungeon;
typedef struct WarrenCancel WarrenCancel;

/* In place of an index that refers to nothing. */
#define WARREN_NONE UINT32_MAX

typedef enum WarrenStatus {
    WARREN_OK,
    WARREN_BAD_ARGUMENT,
    WARREN_BAD_FILE,     /* The text is not a project that this version can read. */
    WARREN_NEEDS_PLUGIN, /* A socket's rule is that of a plugin which does not ship with Warren. */
    WARREN_IMPOSSIBLE,   /* The project has errors, or no seed can be laid out. */
    WARREN_NOT_FOUND,    /* The budget ran out. Another seed may succeed. */
    WARREN_CANCELLED,
    WARREN_OUT_OF_MEMORY,
    WARREN_INTERNAL_ERROR
} WarrenStatus;

/* The caller owns it, and there is nothing to free. A message too long for it ends in "...". */
typedef struct WarrenError {
    WarrenStatus status;
    char message[1024];
} WarrenError;

/* All zero gives the defaults. */
typedef struct WarrenOptions {
    const WarrenCancel* cancel;
    uint64_t budget;  /* Tries at placing a room, for each floor. The default grows with the floor. */
    uint32_t threads; /* How many a hard seed may use. By default the library starts none. */
} WarrenOptions;

typedef enum WarrenVerdict {
    WARREN_VERDICT_SAFE,
    WARREN_VERDICT_LOSABLE,
    WARREN_VERDICT_UNWINNABLE,
    WARREN_VERDICT_UNKNOWN,
    WARREN_VERDICT_NONE /* A floor lacks a start or a goal. */
} WarrenVerdict;

typedef enum WarrenTile { WARREN_TILE_NOTHING, WARREN_TILE_WALL, WARREN_TILE_FLOOR, WARREN_TILE_PIT } WarrenTile;
typedef enum WarrenFacing { WARREN_NORTH, WARREN_EAST, WARREN_SOUTH, WARREN_WEST, WARREN_NO_FACING } WarrenFacing;
typedef enum WarrenRole { WARREN_ROLE_NONE, WARREN_ROLE_START, WARREN_ROLE_GOAL } WarrenRole;
typedef enum WarrenDoorKind { WARREN_DOOR_PLAIN, WARREN_DOOR_SECRET, WARREN_DOOR_KEY, WARREN_DOOR_SHUT } WarrenDoorKind;
typedef enum WarrenPlateMode { WARREN_PLATE_ONCE, WARREN_PLATE_HOLD } WarrenPlateMode;
typedef enum WarrenSwitchStyle { WARREN_SWITCH_LEVER, WARREN_SWITCH_VALVE, WARREN_SWITCH_CONSOLE } WarrenSwitchStyle;
typedef enum WarrenEffect { WARREN_EFFECT_OPEN, WARREN_EFFECT_LOCK, WARREN_EFFECT_TOGGLE } WarrenEffect;

/* Rotations are clockwise on screen. */
typedef enum WarrenTransform {
    WARREN_IDENTITY,
    WARREN_ROT90,
    WARREN_ROT180,
    WARREN_ROT270,
    WARREN_FLIP_X,
    WARREN_FLIP_Y,
    WARREN_TRANSPOSE,
    WARREN_ANTITRANSPOSE
} WarrenTransform;

typedef enum WarrenFixtureKind {
    WARREN_FIXTURE_ITEM,
    WARREN_FIXTURE_PLATE,
    WARREN_FIXTURE_ITEM_SOCKET,
    WARREN_FIXTURE_SWITCH,
    WARREN_FIXTURE_TRAP,
    WARREN_FIXTURE_MONSTER,
    WARREN_FIXTURE_LOOT
} WarrenFixtureKind;

typedef enum WarrenFieldKind {
    WARREN_FIELD_BOOL,
    WARREN_FIELD_INTEGER,
    WARREN_FIELD_REAL,
    WARREN_FIELD_TEXT
} WarrenFieldKind;

typedef struct WarrenPoint {
    int32_t x, y;
} WarrenPoint;

typedef struct WarrenBox {
    int32_t x, y, width, height;
} WarrenBox;

/* A designer's own data. */
typedef struct WarrenField {
    const char* name;
    WarrenFieldKind kind;
    int64_t integer; /* Also a bool, as 0 or 1. */
    double real;     /* Also an integer. */
    const char* text;
} WarrenField;

typedef struct WarrenItem {
    const char* id;
    bool consumed; /* A key door uses it up. */
    bool heavy;    /* It can be dropped on a hold plate. */
} WarrenItem;

typedef struct WarrenRoom {
    const char* id;
    const char* template_id;
    WarrenTransform transform;
    WarrenPoint origin; /* The top-left of the transformed template's box. */
    WarrenBox bounds;   /* The smallest box that holds its tiles. */
    WarrenRole role;
    bool corridor;
    const uint32_t* doors; /* Into the floor's doors. */
    uint32_t door_count;
    const WarrenField* fields; /* The template's, and over them the room's own, by name. */
    uint32_t field_count;
} WarrenRoom;

typedef struct WarrenDoor {
    const char* id;
    const char* connection;
    uint32_t from_room, to_room;
    WarrenBox tiles;
    WarrenFacing facing; /* From from_room into to_room. */
    bool gate;           /* It carries the connection's lock. The far door of a corridor does not. */
    WarrenDoorKind kind;
    const WarrenItem* key; /* Null unless it is a key door. */
    bool one_way;
    const WarrenField* fields;
    uint32_t field_count;
} WarrenDoor;

typedef struct WarrenFixture {
    const char* id;
    WarrenFixtureKind kind;
    uint32_t room;
    WarrenPoint at;
    WarrenFacing facing;     /* For one on a wall: towards the tile from which it is used. */
    uint32_t door;           /* The door that it works, or WARREN_NONE. */
    const WarrenItem* item;  /* What an item is or an item socket takes; otherwise null. */
    WarrenPlateMode mode;    /* Of a plate. */
    WarrenSwitchStyle style; /* Of a switch. */
    WarrenEffect effect;     /* Of a switch or an item socket. */
    bool hidden;             /* Of a switch. */
    bool flying;             /* Of a monster. */
    bool stocked;            /* Placed by stocking, not by the designer. */
} WarrenFixture;

typedef struct WarrenLanding {
    uint32_t room; /* WARREN_NONE if the floor has no such landing. */
    WarrenPoint at;
} WarrenLanding;

typedef struct WarrenFloor {
    const char* id;
    WarrenBox bounds;
    WarrenLanding entry;  /* Where the party begins or, below the first floor, the stairs back. */
    WarrenLanding stairs; /* Onward, on each floor but the last. */
    const WarrenRoom* rooms;
    uint32_t room_count;
    const WarrenDoor* doors;
    uint32_t door_count;
    const WarrenFixture* fixtures;
    uint32_t fixture_count;
} WarrenFloor;

typedef struct WarrenCell {
    WarrenTile tile; /* Doors are cut open as floor, whatever their lock. */
    uint32_t room;   /* One of the rooms that it belongs to, or WARREN_NONE. */
    uint32_t door;   /* On a door's own tiles; otherwise WARREN_NONE. */
} WarrenCell;

/* Such as "0.2.0". */
WARREN_API const char* warren_version(void);

/* Reads the bytes of a .warren file, which need not be kept. Gives null on failure. `error` may be null. */
WARREN_API WarrenProject* warren_project_load(const void* bytes, size_t size, WarrenError* error);
/* The seed that the editor showed when the project was saved. */
WARREN_API uint64_t warren_project_seed(const WarrenProject* project);
WARREN_API void warren_project_free(WarrenProject* project);

/* Lays out, stocks and checks every floor, blocking until done. Gives null on failure. `options` and `error` may be
 * null. The dungeon owns all that is read from it, and may outlive the project. */
WARREN_API WarrenDungeon* warren_generate(const WarrenProject* project, uint64_t seed, const WarrenOptions* options,
                                          WarrenError* error);
WARREN_API void warren_dungeon_free(WarrenDungeon* dungeon);

WARREN_API WarrenVerdict warren_verdict(const WarrenDungeon* dungeon);
/* Its word in the layout file, such as "safe". Empty for WARREN_VERDICT_NONE. */
WARREN_API const char* warren_verdict_name(WarrenVerdict verdict);
/* Why the verdict is not safe, and this seed's warnings, one a line. Empty if there are none. */
WARREN_API const char* warren_remarks(const WarrenDungeon* dungeon);
WARREN_API uint32_t warren_floor_count(const WarrenDungeon* dungeon);
/* Null past the last. */
WARREN_API const WarrenFloor* warren_floor(const WarrenDungeon* dungeon, uint32_t floor);
/* Outside the rooms there is WARREN_TILE_NOTHING. */
WARREN_API WarrenCell warren_cell(const WarrenDungeon* dungeon, uint32_t floor, int32_t x, int32_t y);
/* The layout file, as `warren generate` writes it. Gives null on failure. */
WARREN_API const char* warren_layout_json(const WarrenDungeon* dungeon, WarrenError* error);

/* Gives null if memory has run out. */
WARREN_API WarrenCancel* warren_cancel_new(void);
/* Soon stops every warren_generate that was given it, now or later. */
WARREN_API void warren_cancel(WarrenCancel* cancel);
WARREN_API void warren_cancel_free(WarrenCancel* cancel);

/* NOLINTEND(modernize-use-using, readability-identifier-naming) */

#ifdef __cplusplus
}
#endif

#endif
