#include "core/constraints/puzzle.h"

namespace warren {
namespace {

Domain choicesOf(const Kit& kit, const Room& room, Size limit) {
    Domain domain = kit.variantsOf(room.set);
    std::erase_if(domain, [&](const Variant* variant) {
        if (variant->bounds.width() > limit.width || variant->bounds.height() > limit.height) {
            return true;
        }
        return room.pin &&
               (kit.project().templates[variant->templateIndex]->id != room.pin->templateId ||
                (room.pin->transform && std::ranges::count(variant->transforms, *room.pin->transform) == 0));
    });
    return domain;
}

} // namespace

Puzzle::Puzzle(const Kit& pieces, const Floor& floor)
    : kit(&pieces), graph(floor), typeSets{TypeSet(pieces.portTypes().size(), true)},
      edgeTypes(floor.connections.size()), minDistance(floor.minDistance), repeat(floor.repeat),
      limit{floor.maxWidth.value_or(unbounded), floor.maxHeight.value_or(unbounded)} {
    std::map<std::pair<std::optional<SetId>, std::optional<Facing>>, std::uint32_t> ruleNumbers;
    for (const Connection& connection : floor.connections) {
        const auto [entry, isNew] = ruleNumbers.try_emplace({connection.corridor, connection.direction},
                                                            static_cast<std::uint32_t>(rules.size()));
        if (isNew) {
            rules.emplace_back(pieces, connection.corridor, connection.direction, minDistance);
        }
        edgeRules.push_back(entry->second);
    }

    std::map<SetId, std::uint32_t> setDomains;
    for (const Room& room : floor.rooms) {
        const auto next = static_cast<std::uint32_t>(domains.size());
        roomDomains.push_back(room.pin ? next : setDomains.try_emplace(room.set, next).first->second);
        if (roomDomains.back() == next) {
            domains.push_back(choicesOf(pieces, room, limit));
        }
        places.push_back(room.pin ? room.pin->at : std::nullopt);
    }
}

} // namespace warren
