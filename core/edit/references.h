#pragma once

#include "core/problems/problem.h"

/// The one list of the places where a project names its own sockets, items, templates and sets.
namespace warren {

/// Everything that refers to `part`, each once, in the project's order. An extra-room rule counts as its floor.
std::vector<Subject> usersOf(const Project& project, const Subject& part);

/// Makes every reference to `part` say `name` instead.
void redirectReferences(Project& project, const Subject& part, const std::string& name);

/// Takes a template out of sets and pins, a socket off doors and out of rules, a tileset's tiles out of art and themes,
/// and a theme off floors and sets. References to a set or an item stay, because dropping them would quietly change the
/// level; they show as problems.
void dropReferences(Project& project, const Subject& part);

} // namespace warren
