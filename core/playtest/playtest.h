#pragma once

#include "core/play/buckets.h"
#include "core/play/rules.h"
#include "core/playtest/tile_map.h"

#include <set>

namespace warren {

/// One key press.
struct PlayMove {
    enum class Kind : std::uint8_t {
        /// Faces that way, and steps if it can.
        Walk,
        Face,
        /// The switch, socket or key door in front.
        Use,
        /// What lies underfoot.
        PickUp,
        /// A heavy item, on the hold plate underfoot.
        Drop,
        Stairs,
        /// Starts or stops the monsters nearby following.
        Lure
    };

    Kind kind = Kind::Walk;
    Facing facing = Facing::North;
    /// For `Drop`; `none` is the first heavy item carried.
    std::uint32_t item = none;

    friend bool operator==(const PlayMove&, const PlayMove&) = default;
};

struct MoveResult {
    /// False if the move was refused, though the party may have turned.
    bool isDone = true;
    /// What the player is told; often nothing.
    std::string message;
};

/// Either may be empty.
void addSentence(std::string& message, const std::string& sentence);

/// A tile of a floor.
struct Position {
    std::uint32_t floor = 0;
    Point at;

    friend auto operator<=>(const Position&, const Position&) = default;
};

/// Everything that a saved game holds.
struct Game {
    Position party;
    Facing facing = Facing::South;
    PlayState state;
    bool isLuring = false;
    /// One for each of `Playtest::monsters`.
    std::vector<Position> monsters;
    std::set<std::uint32_t> foundSwitches;
    /// Gates.
    std::set<std::uint32_t> foundSecrets;
    /// For fog of war: the floor and the room.
    std::set<std::pair<std::uint32_t, std::uint32_t>> seenRooms;

    friend bool operator==(const Game&, const Game&) = default;
};

inline constexpr double hiddenSwitchMetres = 1.9;
/// From how many tiles away the party finds a hidden switch that it faces.
int hiddenSwitchSteps(const Project& project);

/// Whether this cell of the last floor finishes the game.
bool isGoalCell(const Dungeon& dungeon, TileMap::Cell cell);

/// The gate that a door of a floor carries, or `none`. The door may be `none`.
std::uint32_t gateOfDoor(const Dungeon& dungeon, std::uint32_t floor, std::uint32_t door);
/// Whether a party that faces this way is behind a one-way gate, which it can neither walk through nor unlock.
bool isBehindOneWay(const Dungeon& dungeon, std::uint32_t gate, Facing facing);

/// Plays a dungeon tile by tile. A copy is cheap and plays on by itself, which gives undo and stepping through a route.
class Playtest {
public:
    /// The dungeon must be playable.
    explicit Playtest(std::shared_ptr<const Dungeon> dungeon);

    MoveResult play(PlayMove move);

    const Dungeon& dungeon() const { return *world_->dungeon; }
    const Rules& rules() const { return world_->rules; }
    const TileMap& tiles(std::uint32_t floor) const { return world_->floors[floor]; }
    const Game& game() const { return game_; }
    /// It must be a game of this dungeon.
    void resume(Game game) { game_ = std::move(game); }
    /// Into the fixtures.
    const std::vector<std::uint32_t>& monsters() const { return world_->monsters; }

    bool isWon() const { return isGoal(game_.party); }
    bool isGoal(Position position) const;
    /// Now, with everyone where they stand.
    bool isOpen(std::uint32_t gate) const { return isOpen(gate, true); }
    /// A plate or a trap plate.
    bool isDown(std::uint32_t fixture) const;
    /// A plate that is down, a socket that is filled or a switch that is thrown. A toggle follows its door.
    bool looksUsed(std::uint32_t fixture) const;
    /// False for what has been taken, and for a hidden switch that has not been found. Fog is a separate matter.
    bool isShown(std::uint32_t fixture) const;
    /// A secret door looks like wall until it is walked through or a switch works it.
    bool isDisguised(std::uint32_t gate) const;
    bool hasSeen(std::uint32_t floor, std::uint32_t room) const { return game_.seenRooms.contains({floor, room}); }
    /// Each item carried, with how many.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> inventory() const;
    int lootTaken() const;

    /// The gate that a tile belongs to, or `none`.
    std::uint32_t gateAt(Position position) const;
    /// Whether the party could step that way from there. Its own weight never helps, since it leaves the plate first.
    bool canStep(Position from, Facing facing, bool flies = false) const;
    /// Where the stairs on a tile lead.
    std::optional<Position> stairsFrom(Position position) const;

private:
    struct World {
        explicit World(std::shared_ptr<const Dungeon> source);

        std::shared_ptr<const Dungeon> dungeon;
        Rules rules;
        std::vector<TileMap> floors;
        std::vector<std::uint32_t> monsters;
        Buckets holdPlatesOfGate;
    };

    TileMap::Cell cellAt(Position position) const { return tiles(position.floor).at(position.at); }
    Position ahead(int steps = 1) const {
        return {game_.party.floor, game_.party.at + stepTowards(game_.facing) * steps};
    }
    bool isOpen(std::uint32_t gate, bool countsParty) const;
    bool isStoodOn(std::uint32_t fixture, bool countsParty) const;
    /// The switch or socket whose face is towards the party, `steps` ahead, or `none`.
    std::uint32_t wallFixtureAhead(int steps) const;

    MoveResult perform(PlayMove move);
    MoveResult act(Action action);
    MoveResult walk();
    MoveResult use();
    MoveResult pickUp();
    MoveResult drop(std::uint32_t item);
    std::string whyBlocked() const;
    std::string treadOn(Position position);
    /// For the party stepping on or off a tile: what a hold plate there does, or what lies there.
    std::string newsOfTile(Position position, bool isArriving) const;
    std::string lookAround();
    void moveMonsters();

    std::shared_ptr<const World> world_;
    Game game_;
};

} // namespace warren
