#include "core/first_person/view.h"

#include "core/first_person/caster.h"
#include "core/first_person/figures/pen.h"
#include "core/first_person/props.h"

#include <algorithm>

namespace warren {
namespace {

using raycast::Caster;
using raycast::Prop;

std::vector<Caster::Overlay> overlaysOf(const Caster& caster, const std::vector<Prop>& props) {
    std::vector<Caster::Overlay> overlays;
    overlays.reserve(props.size());
    for (const Prop& prop : props) {
        overlays.push_back(caster.overlayOf(prop.panel));
    }
    return overlays;
}

/// The panels of one pose that can share a patch.
struct CutOut {
    /// Into the props, in their order.
    std::vector<std::size_t> members;
    Box bounds;
};

/// A panel joins an earlier one of its pose unless another thing comes between them.
std::vector<CutOut> cutOutsOf(const Caster& caster, const std::vector<Prop>& props,
                              const std::vector<Caster::Overlay>& overlays) {
    std::vector<CutOut> cutOuts;
    for (std::size_t index = 0; index < props.size(); ++index) {
        const Prop& prop = props[index];
        if (!prop.thing || !caster.shows(overlays[index])) {
            continue;
        }
        const Box bounds = overlays[index].bounds;
        const auto last = std::find_if(cutOuts.rbegin(), cutOuts.rend(), [&](const CutOut& cutOut) {
            const Prop& other = props[cutOut.members.front()];
            return other.thing == prop.thing ? other.pose == prop.pose : gapBetween(cutOut.bounds, bounds) <= 0;
        });
        const bool joins = last != cutOuts.rend() && props[last->members.front()].thing == prop.thing;
        CutOut& cutOut = joins ? *last : cutOuts.emplace_back();
        cutOut.members.push_back(index);
        cutOut.bounds = united(cutOut.bounds, bounds);
    }
    return cutOuts;
}

} // namespace

ViewRenderer::ViewRenderer(const Dungeon& dungeon, std::vector<ViewSheet> sheets)
    : scenery_(std::make_unique<const raycast::Scenery>(dungeon, std::move(sheets))) {}

ViewRenderer::~ViewRenderer() = default;

Picture ViewRenderer::render(const Camera& camera, const ViewState& state, Size size) const {
    const raycast::Stage stage(*scenery_, camera);
    const std::vector<Prop> props = propsOf(stage, &state);
    Caster caster(stage, size);
    std::vector<Caster::Overlay> overlays = overlaysOf(caster, props);
    std::vector<Caster::Overlay*> inView;
    for (Caster::Overlay& overlay : overlays) {
        if (!overlay.bounds.empty()) {
            inView.push_back(&overlay);
        }
    }
    return caster.draw(inView);
}

LayeredView ViewRenderer::renderLayers(const Camera& camera, Size size) const {
    const raycast::Stage stage(*scenery_, camera);
    const std::vector<Prop> props = propsOf(stage, nullptr);
    Caster caster(stage, size);
    std::vector<Caster::Overlay> overlays = overlaysOf(caster, props);
    std::vector<Caster::Overlay*> fixed;
    for (std::size_t index = 0; index < props.size(); ++index) {
        if (!props[index].thing) {
            fixed.push_back(&overlays[index]);
        }
    }
    LayeredView view{caster.draw(fixed)};
    for (const CutOut& cutOut : cutOutsOf(caster, props, overlays)) {
        Picture picture(cutOut.bounds.size());
        for (std::size_t index = cutOut.members.front(); index < props.size(); ++index) {
            // Scenery in front is in the base too, and so is painted only where the patch would hide it.
            if (!props[index].thing || std::ranges::binary_search(cutOut.members, index)) {
                caster.lay(overlays[index], {picture.pixels.data(), cutOut.bounds},
                           props[index].thing ? Caster::Blend::Over : Caster::Blend::Atop);
            }
        }
        if (const Box painted = paintedPartOf(picture); !painted.empty()) {
            const Prop& prop = props[cutOut.members.front()];
            view.patches.push_back(
                {*prop.thing, prop.pose, cutOut.bounds.topLeft() + painted.topLeft(), partOf(picture, painted)});
        }
    }
    return view;
}

Picture ViewRenderer::iconOf(std::uint32_t item, int side) const {
    const Dungeon& dungeon = scenery_->dungeon;
    const raycast::Decor decor{&scenery_->kit.lookOf(dungeon.graphOf(0).theme)};
    const raycast::Texture& texture = scenery_->textures.textureOf(scenery_->recipeOfItem(decor, item));
    return raycast::resampled(texture.within(raycast::texelsPerTile, raycast::texelsPerTile), {side, side});
}

} // namespace warren
