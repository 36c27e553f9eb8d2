#pragma once

#include "core/fixes/trial.h"

/// Each offers the edits of one kind that might mend the trial's problem, and passes over a problem that gives it
/// nothing to work on.
namespace warren::remedies {

/// Calls `offer` on a few of the list, and stops once it has succeeded `most` times. Tells whether it ever did.
template <class List, class Offer>
bool offerSomeOf(const List& list, int most, Offer offer) {
    constexpr std::size_t mostTried = 10;
    int kept = 0;
    for (std::size_t index = 0; index < std::min(list.size(), mostTried) && kept < most; ++index) {
        kept += offer(list[index]) ? 1 : 0;
    }
    return kept > 0;
}

// Templates and doors.
void allowTurns(Trial& trial);
void mergeDoors(Trial& trial);
void matchDoorLengths(Trial& trial);
void addDoors(Trial& trial);
void freeDoors(Trial& trial);
void clearDoorRoles(Trial& trial);
void deleteMarkedDoors(Trial& trial);
void draftCorridor(Trial& trial);
void varyCorridors(Trial& trial);
void leaveSets(Trial& trial);
void joinSet(Trial& trial);
void deleteTemplates(Trial& trial);
void reconcileSockets(Trial& trial);

// The floor and its graph. They need the problem to be on one.
void lowerDistance(Trial& trial);
void allowRepeats(Trial& trial);
void unpin(Trial& trial);
void dropDirections(Trial& trial);
void widenBounds(Trial& trial);
void makeCertain(Trial& trial);
void reverseConnection(Trial& trial);
void lengthenLoop(Trial& trial);
void removeConnection(Trial& trial);
void connectStrayPart(Trial& trial);

// Locks and fixtures. They need the problem to be a verdict.
void moveOpener(Trial& trial);
void addOpener(Trial& trial);
void latchHoldPlate(Trial& trial);
void removeLock(Trial& trial);
void turnOneWayRound(Trial& trial);
void makeTwoWay(Trial& trial);
void makeDoorPlain(Trial& trial);

} // namespace warren::remedies
