#include "plugins/tiers/tiers_rule.h"

#include <charconv>

namespace warren {
namespace {

/// "cave_2" is tier 2 of the family "cave_".
struct Tier {
    std::string family;
    int number = 0;
};

std::optional<Tier> tierOf(const Socket& socket) {
    const std::string& name = socket.id.text();
    const std::size_t digits = name.find_last_not_of("0123456789") + 1;
    Tier tier{name.substr(0, digits)};
    const auto parsed = std::from_chars(name.data() + digits, name.data() + name.size(), tier.number);
    return parsed.ec == std::errc() ? std::optional(tier) : std::nullopt;
}

class TiersRule final : public SocketRulePlugin {
public:
    std::string id() const override { return "tiers"; }

    std::string description() const override {
        return "A numbered socket fits its own tier and those on either side: cave_2 fits cave_1, cave_2 and cave_3. "
               "Tier 0 also fits plain doors.";
    }

    SocketAnswer check(const Socket& own, const Socket* other) const override {
        const std::string name = "'" + own.id.text() + "'";
        const auto tier = tierOf(own);
        if (!tier) {
            return {false, name + " does not end in the number of a tier"};
        }
        if (other == nullptr) {
            return {tier->number == 0, "only tier 0 fits plain doors"};
        }
        const std::string otherName = "'" + other->id.text() + "'";
        const auto otherTier = tierOf(*other);
        if (!otherTier || otherTier->family != tier->family) {
            return {false, otherName + " is not a tier of the same family as " + name};
        }
        return {std::abs(tier->number - otherTier->number) <= 1, name + " is more than one tier from " + otherName};
    }
};

} // namespace

std::shared_ptr<const SocketRulePlugin> tiersRule() {
    return std::make_shared<const TiersRule>();
}

} // namespace warren
