#include "editor/drawing/overlays/glyphs.h"

#include "core/art/item_colours.h"
#include "core/edit/item_edits.h"
#include "editor/drawing/viewport.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace warren {
namespace {

/// Emblems are drawn on a grid this wide.
constexpr double emblemGrid = 24;

QRgb colourOfItem(const std::vector<Item>& items, std::size_t index) {
    return index < items.size() ? itemColour(items, index) : glyph_colours::iron;
}

/// The lines of an emblem, and its solid parts.
struct EmblemArt {
    QPainterPath lines;
    QPainterPath solid;

    void line(const QList<QPointF>& points) { lines.addPolygon(points); }
    void fill(const QList<QPointF>& points) {
        solid.addPolygon(points);
        solid.closeSubpath();
    }
    void ring(QPointF centre, double radius) { lines.addEllipse(centre, radius, radius); }
    void dot(QPointF centre, double radius) { solid.addEllipse(centre, radius, radius); }
};

void drawLooseThing(EmblemArt& art, Emblem emblem) {
    if (emblem == Emblem::Key) {
        art.ring({8.7, 15.3}, 2.9);
        art.line({{11, 13}, {17.2, 6.8}});
        art.line({{15.2, 8.8}, {17.8, 11.4}});
    } else if (emblem == Emblem::Crate) {
        art.fill({{8.5, 10}, {15.5, 10}, {18, 17.5}, {6, 17.5}});
        art.ring({12, 7.6}, 1.9);
    } else if (emblem == Emblem::Gem) {
        art.fill({{8.5, 7}, {15.5, 7}, {18.5, 11}, {12, 18.5}, {5.5, 11}});
    } else if (emblem == Emblem::Loot) {
        art.fill({{5.5, 11}, {7.5, 7}, {16.5, 7}, {18.5, 11}});
        art.fill(
            {{5.5, 12.5}, {10.5, 12.5}, {10.5, 14.5}, {13.5, 14.5}, {13.5, 12.5}, {18.5, 12.5}, {18, 17}, {6, 17}});
    } else if (emblem == Emblem::Walker) {
        art.fill({{6, 5.5}, {9.5, 8.5}, {14.5, 8.5}, {18, 5.5}, {18, 14}, {14.5, 19}, {9.5, 19}, {6, 14}});
        art.dot({9.4, 12.8}, 1.6);
        art.dot({14.6, 12.8}, 1.6);
    } else {
        art.fill({{3, 8},
                  {9.5, 10.5},
                  {12, 7.5},
                  {14.5, 10.5},
                  {21, 8},
                  {18.5, 15},
                  {15, 14},
                  {12, 18},
                  {9, 14},
                  {5.5, 15}});
    }
}

void drawMechanism(EmblemArt& art, const Glyph& glyph) {
    if (glyph.emblem == Emblem::OncePlate) {
        art.dot({12, 12}, 4.5);
    } else if (glyph.emblem == Emblem::HoldPlate) {
        art.fill({{6.5, 6}, {17.5, 6}, {12, 13.5}});
        art.line({{7, 17}, {17, 17}});
    } else if (glyph.emblem == Emblem::TrapPlate) {
        art.fill({{4.5, 17}, {7, 7}, {9.5, 15}, {12, 6}, {14.5, 15}, {17, 7}, {19.5, 17}});
    } else if (glyph.emblem == Emblem::Socket) {
        art.line({{6, 8}, {6, 17.5}, {18, 17.5}, {18, 8}});
        art.dot({12, 11.5}, glyph.isActive ? 3.8 : 1.5);
    } else if (glyph.emblem == Emblem::Lever) {
        const QPointF knob(glyph.isActive ? 16.5 : 7.5, 7.5);
        art.line({{7, 18}, {17, 18}});
        art.line({{12, 17.5}, knob});
        art.dot(knob, 2.8);
    } else if (glyph.emblem == Emblem::Valve) {
        art.ring({12, 12}, 6.3);
        art.line({{12, 6}, {12, 18}});
        art.line({{6, 12}, {18, 12}});
    } else {
        art.line({{6, 6.5}, {18, 6.5}, {18, 13.5}, {6, 13.5}, {6, 6.5}});
        art.line({{7, 18}, {17, 18}});
    }
}

void drawSign(EmblemArt& art, Emblem emblem) {
    if (emblem == Emblem::KeyDoor) {
        art.solid.addRoundedRect(6, 10.5, 12, 9, 1.5, 1.5);
        art.dot({12, 15}, 1.6);
        art.lines.moveTo(8.8, 10.5);
        art.lines.cubicTo(8, 3.5, 16, 3.5, 15.2, 10.5);
    } else if (emblem == Emblem::ShutDoor) {
        for (const double x : {7.0, 12.0, 17.0}) {
            art.line({{x, 5.5}, {x, 18.5}});
        }
        art.line({{5.5, 10}, {18.5, 10}});
    } else if (emblem == Emblem::SecretDoor) {
        art.lines.moveTo(15.5, 7.5);
        art.lines.cubicTo(10, 4, 5, 10, 12, 12);
        art.lines.cubicTo(19, 14, 14, 20, 8.5, 16.5);
    } else if (emblem == Emblem::OneWay) {
        art.fill({{5, 10}, {11.5, 10}, {11.5, 5.5}, {20, 12}, {11.5, 18.5}, {11.5, 14}, {5, 14}});
    } else if (emblem == Emblem::StairsDown) {
        art.fill({{5, 6}, {10, 6}, {10, 10}, {14.5, 10}, {14.5, 14}, {19, 14}, {19, 18}, {5, 18}});
    } else if (emblem == Emblem::StairsUp) {
        art.fill({{19, 6}, {14, 6}, {14, 10}, {9.5, 10}, {9.5, 14}, {5, 14}, {5, 18}, {19, 18}});
    } else {
        art.fill({{10.2, 5.5}, {13.8, 5.5}, {13.2, 14}, {10.8, 14}});
        art.dot({12, 17.3}, 1.8);
    }
}

EmblemArt artOf(const Glyph& glyph) {
    EmblemArt art;
    if (glyph.emblem <= Emblem::Flyer) {
        drawLooseThing(art, glyph.emblem);
    } else if (glyph.emblem <= Emblem::Console) {
        drawMechanism(art, glyph);
    } else {
        drawSign(art, glyph.emblem);
    }
    return art;
}

} // namespace

Glyph itemGlyph(const std::vector<Item>& items, std::size_t index) {
    Emblem emblem = Emblem::Gem;
    if (index < items.size() && items[index].heavy) {
        emblem = Emblem::Crate;
    } else if (index < items.size() && looksLikeAKey(items[index])) {
        emblem = Emblem::Key;
    }
    return {emblem, colourOfItem(items, index)};
}

Glyph fixtureGlyph(const Fixture& fixture, const std::vector<Item>& items, bool isActive) {
    using namespace glyph_colours;
    const std::size_t item = fixture.item ? indexOf(items, *fixture.item).value_or(none) : none;
    switch (fixture.kind) {
    case FixtureKind::Item:
        return itemGlyph(items, item);
    case FixtureKind::Plate:
        return {fixture.mode == PlateMode::Once ? Emblem::OncePlate : Emblem::HoldPlate, isActive ? active : idlePlate,
                isActive};
    case FixtureKind::ItemSocket:
        return {Emblem::Socket, colourOfItem(items, item), isActive};
    case FixtureKind::Switch:
        return {std::array{Emblem::Lever, Emblem::Valve, Emblem::Console}.at(static_cast<std::size_t>(fixture.style)),
                isActive ? active : machine, isActive, fixture.hidden};
    case FixtureKind::Trap:
        return {Emblem::TrapPlate, trap, isActive};
    case FixtureKind::Monster:
        return {fixture.flying ? Emblem::Flyer : Emblem::Walker, monster};
    case FixtureKind::Loot:
        break;
    }
    return {Emblem::Loot, loot};
}

std::optional<Glyph> lockGlyph(DoorKind kind, const std::vector<Item>& items, std::size_t key) {
    switch (kind) {
    case DoorKind::Key:
        return Glyph{Emblem::KeyDoor, colourOfItem(items, key)};
    case DoorKind::Shut:
        return Glyph{Emblem::ShutDoor};
    case DoorKind::Secret:
        return Glyph{.emblem = Emblem::SecretDoor, .colour = glyph_colours::machine, .isDashed = true};
    case DoorKind::Plain:
        break;
    }
    return std::nullopt;
}

Glyph oneWayGlyph(Facing facing) {
    return {.emblem = Emblem::OneWay, .colour = 0xfff4f1ea, .facing = facing};
}

void paintToken(QPainter& painter, const Glyph& glyph, const QRectF& area, const MapPalette& palette) {
    const QColor colour(glyph.colour);
    const QColor hollowInk = blended(colour, palette.text, 0.4F);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(area.center());
    painter.scale(area.width() / emblemGrid, area.width() / emblemGrid);
    if (glyph.emblem == Emblem::OneWay) {
        painter.rotate(90 * (static_cast<int>(glyph.facing) - static_cast<int>(Facing::East)));
    }
    painter.translate(-emblemGrid / 2, -emblemGrid / 2);

    // What can move is round, and what is built in is square.
    const bool isRound =
        glyph.emblem <= Emblem::Flyer || glyph.emblem == Emblem::OneWay || glyph.emblem == Emblem::Alert;
    const double corner = isRound ? emblemGrid / 2 : 3.5;
    QPen rim(glyph.isDashed ? hollowInk : palette.ink, glyph.isDashed ? 2 : 1.5, Qt::SolidLine, Qt::FlatCap);
    if (glyph.isDashed) {
        rim.setDashPattern({2, 1.4});
    }
    painter.setPen(rim);
    painter.setBrush(glyph.isDashed ? blended(palette.floor, colour, 0.12F) : colour);
    painter.drawRoundedRect(QRectF(1, 1, emblemGrid - 2, emblemGrid - 2), corner, corner);

    const QColor ink = glyph.isDashed ? hollowInk : inkOn(colour);
    const EmblemArt art = artOf(glyph);
    painter.fillPath(art.solid, ink);
    painter.strokePath(art.lines, QPen(ink, 2.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

GlyphStamp::GlyphStamp(QPainter& painter, const MapPalette& palette, double side)
    : painter_(painter), palette_(palette), side_(std::max(1.0, std::round(side))) {}

void GlyphStamp::stamp(const Glyph& glyph, QPointF centre) {
    const QRectF area = squareAround(centre, side_);
    if (painter_.paintEngine()->type() != QPaintEngine::Raster || painter_.transform().isScaling()) {
        paintToken(painter_, glyph, area, palette_);
        return;
    }
    QImage& image = drawn_[glyph];
    if (image.isNull()) {
        const double ratio = painter_.device()->devicePixelRatio();
        const int pixels = static_cast<int>(std::ceil(side_ * ratio));
        image = QImage(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
        image.setDevicePixelRatio(ratio);
        image.fill(Qt::transparent);
        QPainter onImage(&image);
        paintToken(onImage, glyph, {0, 0, side_, side_}, palette_);
    }
    painter_.drawImage(area.topLeft().toPoint(), image);
}

} // namespace warren
