#pragma once

#include "core/play/dungeon.h"
#include "editor/drawing/map_palette.h"

#include <QImage>

#include <map>

class QPainter;

/// The icons of fixtures and locks, alike on the map, in the graph, in lists and in play.
namespace warren {

enum class Emblem : std::uint8_t {
    Key,
    Crate,
    Gem,
    Loot,
    Walker,
    Flyer,
    OncePlate,
    HoldPlate,
    TrapPlate,
    Socket,
    Lever,
    Valve,
    Console,
    KeyDoor,
    ShutDoor,
    SecretDoor,
    OneWay,
    StairsDown,
    StairsUp,
    Alert
};

namespace glyph_colours {
inline constexpr QRgb idlePlate = 0xff2f7de1;
inline constexpr QRgb active = 0xff2fa84f;
inline constexpr QRgb trap = 0xfff5a623;
inline constexpr QRgb machine = 0xff7f4fd0;
inline constexpr QRgb iron = 0xff4d5563;
inline constexpr QRgb monster = 0xffa8323a;
inline constexpr QRgb loot = 0xff8a6a2f;
} // namespace glyph_colours

struct Glyph {
    Emblem emblem = Emblem::Gem;
    QRgb colour = glyph_colours::iron;
    /// A plate that is down, a switch that is thrown or a socket that is filled.
    bool isActive = false;
    /// Hidden from the party: hollow, with a dashed rim.
    bool isDashed = false;
    /// Of a one-way arrow.
    Facing facing = Facing::East;

    friend auto operator<=>(const Glyph&, const Glyph&) = default;
};

/// An item, its sockets and its doors share a colour, which follows its place in `items`.
Glyph itemGlyph(const std::vector<Item>& items, std::size_t index);
Glyph fixtureGlyph(const Fixture& fixture, const std::vector<Item>& items, bool isActive = false);
/// None for a plain door. `key` is into `items`, or past their end.
std::optional<Glyph> lockGlyph(DoorKind kind, const std::vector<Item>& items, std::size_t key);
Glyph oneWayGlyph(Facing facing);

/// Fills a square.
void paintToken(QPainter& painter, const Glyph& glyph, const QRectF& area, const MapPalette& palette);

/// Paints many glyphs of one size. On a raster each different one is drawn once and then copied.
class GlyphStamp {
public:
    GlyphStamp(QPainter& painter, const MapPalette& palette, double side);

    void stamp(const Glyph& glyph, QPointF centre);

private:
    QPainter& painter_;
    const MapPalette& palette_;
    double side_;
    std::map<Glyph, QImage> drawn_;
};

} // namespace warren
