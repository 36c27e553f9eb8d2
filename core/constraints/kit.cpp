#include "core/constraints/kit.h"

#include "core/model/id_index.h"

#include <set>
#include <tuple>

namespace warren {
namespace {

/// Numbers port types in the order in which they are met.
class PortTypes {
public:
    explicit PortTypes(std::vector<Port>& examples) : examples_(examples) {}

    void number(Port& port) {
        const auto [entry, isNew] = numbers_.try_emplace({port.facing, port.length, port.socket, port.role},
                                                         static_cast<std::uint32_t>(numbers_.size()));
        port.type = entry->second;
        if (isNew) {
            examples_.push_back(port);
        }
    }

private:
    std::vector<Port>& examples_;
    std::map<std::tuple<Facing, std::uint16_t, SocketNumber, DoorRole>, std::uint32_t> numbers_;
};

std::uint16_t marginOf(const DoorRun& run, const Outline& outline) {
    const auto side = std::ranges::find_if(
        outline.sides, [&](const Side& wall) { return wall.facing == run.facing && wall.tiles.contains(run.tiles); });
    if (side == outline.sides.end()) {
        return 0;
    }
    const Point before = run.tiles.topLeft() - side->tiles.topLeft();
    const Point after = side->tiles.bottomRight() - run.tiles.bottomRight();
    return static_cast<std::uint16_t>(std::min(before.x + before.y, after.x + after.y));
}

Variant variantOf(const Shape& shape, const SocketTable& sockets, PortTypes& types) {
    Variant variant{.solid = shape.outline.solid, .isBareDoorway = shape.isBareDoorway};
    for (const Box box : variant.solid) {
        variant.bounds = united(variant.bounds, box);
    }
    for (const DoorRun& run : shape.doors) {
        Port port{startsOf(run),
                  0,
                  static_cast<std::uint16_t>(run.length),
                  sockets.numberOf(run.socket),
                  run.facing,
                  run.role,
                  marginOf(run, shape.outline)};
        types.number(port);
        variant.ports.push_back(port);
        for (auto side = static_cast<std::size_t>(run.facing) + 1; side < variant.firstPort.size(); ++side) {
            ++variant.firstPort[side];
        }
    }
    std::ranges::sort(variant.ports,
                      [](const Port& a, const Port& b) { return std::tie(a.facing, a) < std::tie(b.facing, b); });
    std::array<Box, 4> starts;
    for (const Port& port : variant.ports) {
        Box& side = starts[static_cast<std::size_t>(port.facing)];
        side = united(side, port.starts);
    }
    for (const Facing from : allFacings) {
        for (const Facing to : allFacings) {
            const Box a = starts[static_cast<std::size_t>(from)];
            const Box b = starts[static_cast<std::size_t>(to)];
            variant.doorSpans[spanIndex(from, to)] = a.empty() || b.empty() ? Box{} : differences(b, a);
        }
    }
    return variant;
}

} // namespace

Kit::Kit(std::shared_ptr<const Catalogue> catalogue, const Registry& registry)
    : catalogue_(std::move(catalogue)), sockets_(project().sockets, registry) {
    PortTypes types(portTypes_);
    for (std::uint32_t index = 0; index < project().templates.size(); ++index) {
        std::vector<Variant>& variants = variants_.emplace_back();
        std::vector<std::vector<Side>> outlines;
        const std::vector<Transform>& allowed = project().templates[index]->transforms;
        for (const Transform transform : std::set(allowed.begin(), allowed.end())) {
            Shape shape = transformed(catalogue_->shapes[index], transform);
            Variant variant = variantOf(shape, sockets_, types);
            std::size_t same = 0;
            while (same < variants.size() &&
                   (variants[same].ports != variant.ports || outlines[same] != shape.outline.sides)) {
                ++same;
            }
            if (same == variants.size()) {
                variant.templateIndex = index;
                variants.push_back(std::move(variant));
                outlines.push_back(std::move(shape.outline.sides));
            }
            variants[same].transforms.push_back(transform);
        }
    }

    const IdIndex<TemplateId> templates(project().templates);
    for (const TemplateSet& set : project().sets) {
        std::vector<const Variant*> members;
        std::set<std::size_t> seen;
        for (const TemplateId& id : set.templates) {
            if (const auto index = templates.find(id); index && seen.insert(*index).second) {
                for (const Variant& variant : variants_[*index]) {
                    members.push_back(&variant);
                }
            }
        }
        sets_.emplace(set.id, std::move(members));
    }
}

} // namespace warren
