#include "core/constraints/socket_table.h"

#include "core/problems/wording.h"

namespace warren {
namespace {

Problem disagreement(const Socket& willing, const Socket& refusing, const Registry& registry) {
    return {"socket_rules_disagree",
            Severity::Error,
            fmt::format("Sockets {} and {} disagree: {} fits {}, but {}. Both must give the same answer.", willing.id,
                        refusing.id, willing.id, refusing.id, askSocket(refusing, &willing, registry).reason),
            {Subject::of(willing.id), Subject::of(refusing.id)}};
}

} // namespace

SocketAnswer askSocket(const Socket& own, const Socket* other, const Registry& registry) {
    if (!own.rule) {
        const bool same = other != nullptr && other->id == own.id;
        return {same, same ? "" : fmt::format("{} fits only itself", own.id)};
    }
    const SocketRule& rule = *own.rule;
    if (lacksItsPlugin(own, registry)) {
        return {false, fmt::format("the rule '{}' is not installed", rule.plugin)};
    }
    if (!rule.plugin.empty()) {
        try {
            return registry.socketRules.at(rule.plugin)->check(own, other);
        } catch (const std::exception& error) {
            return {false, fmt::format("the rule '{}' failed: {}", rule.plugin, error.what())};
        }
    }
    if (other == nullptr ? rule.fitsPlain : rule.fitsAny || std::ranges::count(rule.fits, other->id) > 0) {
        return {true};
    }
    return {false,
            fmt::format("{} does not fit {}", own.id, other == nullptr ? "plain doors" : fmt::format("{}", other->id))};
}

SocketTable::SocketTable(const std::vector<Socket>& sockets, const Registry& registry)
    : size_(sockets.size() + 1), fits_(size_ * size_) {
    fits_[0] = 1;
    for (std::size_t a = 1; a < size_; ++a) {
        const Socket& own = sockets[a - 1];
        numbers_.emplace(own.id, static_cast<SocketNumber>(a));
        if (lacksItsPlugin(own, registry)) {
            errors_.push_back({"missing_socket_rule",
                               Severity::Error,
                               fmt::format("Socket {} needs the rule '{}', which no plugin supplies. Install that "
                                           "plugin, or choose another rule.",
                                           own.id, own.rule->plugin),
                               {Subject::of(own.id)}});
            continue;
        }
        fits_[a] = fits_[a * size_] = askSocket(own, nullptr, registry).fits ? 1 : 0;
        for (std::size_t b = 1; b <= a; ++b) {
            const Socket& other = sockets[b - 1];
            if ((a != b && !own.rule && !other.rule) || lacksItsPlugin(other, registry)) {
                continue;
            }
            const bool fits = askSocket(own, &other, registry).fits;
            if (fits != askSocket(other, &own, registry).fits) {
                errors_.push_back(fits ? disagreement(own, other, registry) : disagreement(other, own, registry));
            } else if (fits) {
                fits_[a * size_ + b] = fits_[b * size_ + a] = 1;
            }
        }
    }
}

SocketNumber SocketTable::numberOf(const std::optional<SocketId>& id) const {
    const auto found = id ? numbers_.find(*id) : numbers_.end();
    return found == numbers_.end() ? SocketNumber::Plain : found->second;
}

} // namespace warren
