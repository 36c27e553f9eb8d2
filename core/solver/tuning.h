#pragma once

#include <cstddef>

/// How hard the search tries at each level. Changing any of these changes the floor that a seed gives.
namespace warren::tuning {

/// Beside one neighbour: variants drawn, places tried with each, and slides along the wall from each place.
inline constexpr int variantsBeside = 12;
inline constexpr int placesPerVariant = 2;
inline constexpr int slides = 2;
/// Variants drawn when the other neighbours have to be lifted anyway.
inline constexpr int variantsPulling = 3;
/// Between several neighbours: variants drawn, places tried with each, and places tried in all.
inline constexpr int variantsBetween = 12;
inline constexpr int placesPerVariantBetween = 3;
inline constexpr int placesBetween = 18;

/// Places drawn for each one that is tried.
inline constexpr int drawsOnLeash = 2;
inline constexpr int drawsForSpread = 4;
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
inline constexpr Guidance looseGuidance{16, 14, 4};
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
/// Steps without progress before an attempt is given up: a base, and more for each room.
inline constexpr int patience = 40;
inline constexpr int patiencePerRoom = 2;

/// The rooms at which a floor counts as large.
inline constexpr int largeFloor = 60;
/// On a large floor, what the rooms on and between loops weigh more: lifting one of them starts a long repair.
inline constexpr int coreWeight = 6;

/// A sketch comes first for a floor with this many loops, and for a large, bushy one.
inline constexpr int loopsForSketch = 4;
/// A dead-end branch is sketched as far as this many rooms hang from it. Sketching more leaves floors stringy.
inline constexpr int branchSketched = 16;

} // namespace warren::tuning
