#pragma once

#include <cstddef>

/// How hard the search tries at each level. Changing any of these changes the floor that a seed gives.
namespace warren::tuning {

/// Beside one neighbour: variants drawn, and places tried with each.
inline constexpr int variantsBeside = 5;
inline constexpr int placesPerVariant = 4;
/// With a wish: variants drawn, those when the other neighbours are lifted anyway, and those drawn after either.
inline constexpr int variantsWished = 6;
inline constexpr int variantsWishedPulling = 4;
inline constexpr int variantsAfterWish = 1;
/// Between several neighbours: variants drawn, places tried with each, and places tried in all.
inline constexpr int variantsBetween = 12;
inline constexpr int placesPerVariantBetween = 3;
inline constexpr int placesBetween = 18;
/// When no place is free, how many of those that seem cheapest are priced exactly.
inline constexpr int placesAppraised = 6;

/// For a wish: places drawn for each variant, and how many of them are tried.
inline constexpr std::size_t mostDraws = 8;
inline constexpr int drawsOnLeash = 4;
inline constexpr int placesOnLeash = 2;
inline constexpr int drawsForSpread = 5;
inline constexpr int placesForSpread = 5;
inline constexpr int placesOnSketch = 2;
/// In sixteenths of what the rooms yet to come could span in a straight line.
inline constexpr int leashSlack = 8;
/// A sketch already brings loops round, and a tight leash would cut its corners.
inline constexpr int leashSlackWithSketch = 16;
/// In sixteenths of a room: near enough to an aim.
inline constexpr int aimTolerance = 3;

/// How closely rooms follow a sketch.
struct Guidance {
    /// In sixteenths of the distance between two connected rooms.
    int scale;
    /// In sixteenths: how much of its neighbours' distance from the sketch a room keeps.
    int driftKept;
    int draws;
};
inline constexpr Guidance looseGuidance{14, 10, 5};
/// Errors add up round a long loop, so a large floor keeps close to a sketch that is drawn small enough to keep up
/// with.
inline constexpr Guidance closeGuidance{12, 8, 8};
inline constexpr int roomsForCloseGuidance = 200;

inline const Guidance& guidanceFor(std::size_t rooms) {
    return rooms < roomsForCloseGuidance ? looseGuidance : closeGuidance;
}

/// What a room's weight gains each time that it finds no free place.
inline constexpr int weightGain = 2;
/// After this many such failures, the rooms around it are lifted.
inline constexpr int failuresBeforeClearing = 4;
/// A dead-end branch of up to this many rooms is lifted with the room that it hangs from, and grows afresh.
inline constexpr int branchLiftedWhole = 20;
/// A branch is moved to make way for its own next room when the other way costs this many sixteenths of its weight.
inline constexpr int parentShare = 12;
/// Steps without progress before an attempt is given up: a base, and more for each room. Starting again
/// costs a large floor more.
inline constexpr int patience = 12;
inline constexpr int patiencePerRoom = 1;
inline constexpr int patiencePerRoomWhenLarge = 2;

/// The rooms at which a floor counts as large.
inline constexpr int largeFloor = 60;
/// On a large floor, what the rooms on and between loops weigh more: lifting one of them starts a long repair.
inline constexpr int coreWeight = 6;

/// A sketch comes first for a floor with this many loops, and for a large, bushy one.
inline constexpr int loopsForSketch = 4;
/// A dead-end branch is sketched as far as this many rooms hang from it. Sketching more leaves floors stringy.
inline constexpr int branchSketched = 16;
/// Beside a sketch, dead ends of up to this many rooms with fixed doors lean towards the middle.
inline constexpr int branchTucked = 4;

/// The rooms at which a floor has blueprints, at which they come first though it has few loops, and beyond which it has
/// no sketches.
inline constexpr int roomsForBlueprint = 200;
inline constexpr int roomsForTreeBlueprint = 600;
inline constexpr int mostRoomsSketched = 800;
/// In hundredths of the distance between two connected rooms: a blueprint's unit, and the most that a chain of rooms
/// is asked to span for each.
inline constexpr int blueprintScale = 96;
inline constexpr int mostTautness = 122;
/// A drawing more taut than this is made again with less spread, which is in hundredths.
inline constexpr int tautnessRedrawn = 130;
inline constexpr int widestSpread = 55;
inline constexpr int narrowestSpread = 30;
/// In hundredths of that distance: how far a room may stray from its place, how much further for each failure, and how
/// far at most.
inline constexpr int fenceSlack = 50;
inline constexpr int fenceGain = 12;
inline constexpr int mostFenceSlack = 400;
/// In sixteenths: how much of its neighbours' distance from the blueprint a room keeps.
inline constexpr int blueprintDrift = 4;
/// With a blueprint, the steps without progress before the rooms within a few connections start afresh, and at most
/// before the attempt is given up.
inline constexpr int stepsBeforeLocalRestart = 600;
inline constexpr int localRestartRadius = 4;
inline constexpr int patienceOnBlueprint = 6000;

} // namespace warren::tuning
