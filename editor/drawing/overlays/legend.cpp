#include "editor/drawing/overlays/legend.h"

#include "editor/drawing/overlays/viewpoint_map.h"
#include "editor/drawing/printable.h"

#include <QFontMetricsF>
#include <QPainter>

#include <cmath>

namespace warren {
namespace {

constexpr double legendMarkSide = 16;
constexpr double legendIndent = 21;
constexpr double legendRow = 20;
constexpr int legendTextFlags = Qt::AlignLeft | Qt::AlignVCenter | Qt::TextWordWrap;

std::vector<QRectF> legendCells(const Legend& legend, double width) {
    const QFontMetricsF metrics(legend.font.value_or(QFont()));
    std::vector<QRectF> cells;
    cells.reserve(legend.entries.size());
    QPointF next;
    for (const Legend::Entry& entry : legend.entries) {
        QSizeF size(legendIndent + std::ceil(metrics.horizontalAdvance(entry.text)) + 13, legendRow);
        if (entry.standsAlone) {
            const QRectF words = metrics.boundingRect({0, 0, width - legendIndent, 1e4}, legendTextFlags, entry.text);
            size = {width, std::max(legendRow, std::ceil(words.height()) + 4)};
        }
        if (!cells.empty() && next.x() + size.width() > width) {
            next = {0, cells.back().bottom()};
        }
        next = cells.emplace_back(next, size).topRight();
    }
    return cells;
}

Legend::Entry glyphEntry(const Glyph& glyph, const QString& text) {
    return {text, [glyph](QPainter& painter, const QRectF& area, const MapPalette& palette) {
                paintToken(painter, glyph, area, palette);
            }};
}

Legend::Entry numberEntry(std::size_t number, bool strands, const QString& text) {
    return {text, [=](QPainter& painter, const QRectF& area, const MapPalette& palette) {
                paintNumber(painter, area.center(), number, routeColour(palette, strands), palette);
            }};
}

QString emblemName(const Glyph& glyph) {
    constexpr std::array names{
        "Key",        "Heavy item",  "Item",         "Loot",        "Monster",   "Flying monster", "Once plate",
        "Hold plate", "Trap plate",  "Socket",       "Lever",       "Valve",     "Console",        "Key door",
        "Shut door",  "Secret door", "One-way door", "Stairs down", "Stairs up", "Problem"};
    const QString name = names.at(static_cast<std::size_t>(glyph.emblem));
    return glyph.isDashed && glyph.emblem != Emblem::SecretDoor ? "Hidden " + name.toLower() : name;
}

/// What a view has in it.
struct LegendSurvey {
    std::map<std::pair<Emblem, bool>, Glyph> glyphs;
    std::set<Severity> badges;
    bool hasWires = false;
    bool hasUnreachable = false;
    bool hasStages = false;

    void note(const Glyph& glyph) { glyphs.emplace(std::pair(glyph.emblem, glyph.isDashed), glyph); }

    void add(const OverlayView& view, const FloorOverlay& floor) {
        const Dungeon& dungeon = *view.scene->dungeon;
        for (const FloorOverlay::Token& token : floor.tokens) {
            if (view.shows(token)) {
                note(token.glyph);
            }
            hasWires = hasWires || (token.fixture != none && dungeon.fixtures[token.fixture].gate != none);
        }
        for (const std::uint32_t index : floor.gates) {
            const Gate& gate = dungeon.gates[index];
            const auto lock = lockGlyph(gate.kind, dungeon.items, gate.key);
            if (!view.shows(Overlay::Locks) || (lock && lock->isDashed && !view.shows(Overlay::Hidden))) {
                continue;
            }
            if (lock) {
                note(*lock);
            }
            if (gate.oneWay) {
                note(oneWayGlyph(Facing::East));
            }
        }
        for (const FloorOverlay::Area& area : floor.areas) {
            (area.stage == none ? hasUnreachable : hasStages) = true;
        }
        for (const FloorOverlay::Badge& badge : floor.badges) {
            badges.insert(view.scene->problems[badge.problem].severity);
        }
    }
};

} // namespace

double Legend::heightFor(double width) const {
    return entries.empty() ? 0 : legendCells(*this, width).back().bottom();
}

void Legend::paint(QPainter& painter, const QRectF& area, const MapPalette& palette) const {
    const std::vector<QRectF> cells = legendCells(*this, area.width());
    painter.save();
    painter.setFont(font.value_or(QFont()));
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const QRectF cell = cells[index].translated(area.topLeft());
        if (entries[index].mark) {
            entries[index].mark(painter, {cell.left(), cell.top() + 2, legendMarkSide, legendMarkSide}, palette);
        }
        painter.setPen(palette.text);
        painter.drawText(cell.adjusted(entries[index].mark ? legendIndent : 0, 0, 0, 0), legendTextFlags,
                         entries[index].text);
    }
    painter.restore();
}

Legend legendOf(const OverlayView& view, std::optional<std::size_t> floor) {
    LegendSurvey survey;
    for (std::size_t index = 0; index < view.scene->floors.size(); ++index) {
        if (floor.value_or(index) == index) {
            survey.add(view, view.scene->floors[index]);
        }
    }
    Legend legend;
    for (const auto& [kind, glyph] : survey.glyphs) {
        legend.entries.push_back(glyphEntry(glyph, emblemName(glyph)));
    }
    const auto add = [&](bool isThere, Overlay overlay, const Legend::Entry& entry) {
        if (isThere && view.shows(overlay)) {
            legend.entries.push_back(entry);
        }
    };
    add(survey.hasWires, Overlay::Wires, {"Wire", [](QPainter& painter, const QRectF& area, const MapPalette&) {
                                              paintWire(painter, {area.bottomLeft(), area.topRight()},
                                                        {.colour = glyph_colours::machine}, 1.8);
                                          }});
    add(survey.hasUnreachable, Overlay::Unreachable, {"Out of reach", paintHatching});
    for (const Severity severity : survey.badges) {
        add(true, Overlay::Badges,
            {capitalised(std::string(keywordOf(severity))),
             [severity](QPainter& painter, const QRectF& area, const MapPalette& palette) {
                 paintToken(painter, badgeGlyph(severity, palette), area, palette);
             }});
    }
    add(survey.hasStages, Overlay::Order,
        {"Order of opening", [](QPainter& painter, const QRectF& area, const MapPalette& palette) {
             paintNumber(painter, area.center(), 1, stageColour(0, 0), palette, NumberShape::Square);
         }});
    if (view.route && !view.route->steps.empty()) {
        add(true, Overlay::RouteLine, numberEntry(1, false, view.route->isFatal ? "Fatal route" : "Winning route"));
        add(view.route->isFatal, Overlay::RouteLine, numberEntry(view.route->steps.size(), true, "Strands the party"));
    }
    if (view.shows(Overlay::Viewpoints) && view.viewpoints) {
        addSceneEntries(legend, *view.viewpoints, floor);
    }
    return legend;
}

void addVerdictAndSteps(Legend& legend, const OverlayView& view, std::optional<Verdict> verdict) {
    constexpr std::size_t mostSteps = 40;
    if (verdict) {
        legend.entries.insert(legend.entries.begin(), {titleOf(*verdict) + ". " + meaningOf(*verdict), {}, true});
    }
    const std::size_t count = view.route ? view.route->steps.size() : 0;
    for (std::size_t step = 0; step < count; ++step) {
        if (step < mostSteps || step + 1 == count) {
            legend.entries.push_back(numberEntry(step + 1, view.route->strandsAt(step), view.route->steps[step].words));
            legend.entries.back().standsAlone = true;
        }
    }
}

} // namespace warren
