#pragma once

#include "core/fixes/trial.h"

/// Each offers the edits of one kind that might mend the trial's problem, and passes over a problem that gives it
/// nothing to work on.
namespace warren::remedies {

// Templates and doors.
void allowTurns(Trial& trial);
void mergeDoors(Trial& trial);
void matchDoorLengths(Trial& trial);
void addDoors(Trial& trial);
void freeDoors(Trial& trial);
void clearDoorRoles(Trial& trial);
void deleteMarkedDoors(Trial& trial);
void draftCorridor(Trial& trial);
void leaveSets(Trial& trial);
void joinSet(Trial& trial);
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

} // namespace warren::remedies
