#pragma once

#include "core/model/socket.h"

#include <map>
#include <memory>

namespace warren {

struct SocketAnswer {
    bool fits = false;
    /// Why not, in a designer's words.
    std::string reason;
};

/// Decides what a socket fits. It is asked once for each pair, from any thread, and must keep no state.
class SocketRulePlugin {
public:
    virtual ~SocketRulePlugin() = default;

    /// The name that projects store.
    virtual std::string id() const = 0;
    virtual std::string description() const = 0;
    /// `own` carries this rule. `other` is null for a door with no socket.
    virtual SocketAnswer check(const Socket& own, const Socket* other) const = 0;
};

class Exporter;

/// What plugins have added. It is filled at start-up and only read afterwards.
struct Registry {
    std::map<std::string, std::shared_ptr<const SocketRulePlugin>> socketRules;
    std::map<std::string, std::shared_ptr<const Exporter>> exporters;

    void add(const std::shared_ptr<const SocketRulePlugin>& rule) { socketRules.emplace(rule->id(), rule); }
    void add(const std::shared_ptr<const Exporter>& exporter);
};

bool lacksItsPlugin(const Socket& socket, const Registry& registry);

} // namespace warren
