#pragma once

#include "core/first_person/lighting.h"

#include <span>

namespace warren::raycast {

/// Draws one view, a column of pixels at a time.
class Caster {
public:
    /// The pixels of a view that `area` covers, row by row.
    struct Target {
        Pixel* pixels = nullptr;
        Box area;
    };

    /// A panel that is ready to be laid over the view. It is lit only if any of it shows.
    struct Overlay {
        const Panel* panel = nullptr;
        /// It covers no more than this.
        Box bounds;
        Picture texels;
        /// For each column of texels, the first that is not clear and the one after the last.
        std::vector<std::pair<int, int>> painted;
    };

    /// `Atop` paints only where the target is already painted, and leaves its alpha as it is.
    enum class Blend : std::uint8_t { Over, Atop };

    Caster(const Stage& stage, Size size);

    Overlay overlayOf(const Panel& panel) const;
    /// The walls, floors and ceilings, then these.
    Picture draw(std::span<Overlay* const> overlays);
    /// After `draw`: whether walls leave any of its columns in sight.
    bool shows(const Overlay& overlay) const;
    /// After `draw`. Walls and lintels hide it as they should.
    void lay(Overlay& overlay, Target target, Blend blend);

private:
    /// One column of a target.
    struct Column {
        Pixel* pixels = nullptr;
        std::ptrdiff_t stride = 0;
        /// The row that `pixels` is in.
        int top = 0;
        /// Tiles to the right for each tile ahead.
        float slope = 0;

        Pixel* at(int row) const { return pixels + (row - top) * stride; }
    };
    /// What one ray met.
    struct Sight {
        float wall = 0;
        /// Into `lintels_`.
        std::uint32_t firstLintel = 0;
        std::uint32_t endLintel = 0;
    };
    struct Surface {
        Panel panel;
        Picture texels;
    };
    enum class Face : std::uint8_t { Floor, Ceiling, Wall, PitWall };

    Column columnOf(Target target, int x) const;
    int rowOf(float height, float depth) const;
    const Surface& surfaceOf(Point cell, Face face, Point outwards = {});
    void cast(const Column& column, Sight& sight);
    /// From where to where a ray is over a panel, if it gets there before the wall.
    std::optional<std::pair<float, float>> depthsOf(const Panel& panel, int x) const;
    /// Rows `first` up to `end`. `put` is given the pixel and the texel.
    void drawFlat(const Panel& panel, const Picture& texels, const Column& column, int first, int end, auto put) const;
    void drawUpright(const Panel& panel, const Picture& texels, const Column& column, float depth, int first, int end,
                     auto put) const;
    void layColumn(Overlay& overlay, Target target, int x, auto put);

    const Stage& stage_;
    Size size_;
    Lens lens_;
    Lighting lighting_;
    /// For each row, how far away it shows a level that is one tile from the eye's.
    std::vector<float> depthOfRow_;
    /// For each tile of the stage: its floor and ceiling, and a wall and a pit's wall ahead, to the left and to the
    /// right.
    std::vector<std::array<std::unique_ptr<Surface>, 8>> surfaces_;
    std::vector<Sight> sights_;
    /// The depths at which rays pass under a door's lintel and out again.
    std::vector<std::pair<float, float>> lintels_;
};

} // namespace warren::raycast
