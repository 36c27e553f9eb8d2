#pragma once

#include "core/extension/registry.h"
#include "core/model/project.h"

/// Edits of the table of what fits what. A socket whose row comes to "only itself" is left with no rule, and one that
/// has a plugin's rule is never changed to suit another.
namespace warren {

/// With `Both`, the other sockets concerned are changed to give the same answer.
enum class RuleSides : std::uint8_t { One, Both };

/// `other` is none for plain doors. A wildcard that refuses a socket becomes a list of the rest.
Project withSocketFit(Project project, const SocketId& own, const std::optional<SocketId>& other, bool fits,
                      RuleSides sides);
/// Turned off, the socket fits itself, and with `Both` the other wildcards.
Project withWildcard(Project project, const SocketId& own, bool isWildcard, RuleSides sides);
/// An empty `plugin` goes back to the table.
Project withSocketPlugin(Project project, const SocketId& own, const std::string& plugin, const Registry& registry,
                         RuleSides sides);

/// Makes a socket fit each wildcard, as the wildcard already fits it.
void fitWildcards(std::vector<Socket>& sockets, std::size_t own);

} // namespace warren
