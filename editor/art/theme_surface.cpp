#include "core/edit/art_edits.h"
#include "core/problems/wording.h"
#include "editor/art/art_surface.h"
#include "editor/forms/qt_text.h"
#include "editor/look/theme.h"

#include <QPainter>

#include <set>

namespace warren {
namespace {

constexpr int boardColumns = 16;
/// Spaces are outside the room, and D is a doorway.
constexpr std::array<std::string_view, 6> sampleRoom{"##########      ", "#........#######", "#.~~~..........D",
                                                     "#.~~~.##.#######", "#........#      ", "####D#####      "};

using Situation = std::pair<Motif, Sides>;

char sampleAt(Point cell) {
    const bool isInside = Box::of({boardColumns, static_cast<int>(sampleRoom.size())}).contains(cell);
    return isInside ? sampleRoom[static_cast<std::size_t>(cell.y)][static_cast<std::size_t>(cell.x)] : ' ';
}

Situation sampleSituation(Point cell, bool outerEdges) {
    const char own = sampleAt(cell);
    if (own == 'D') {
        return {Motif::Doorway, waysThrough(sampleAt(cell + Point{-1, 0}) == '#' ? Facing::North : Facing::East)};
    }
    if (own == '.') {
        return {Motif::Floor, {}};
    }
    const Sides ends = sidesWhere([&](Point step) {
        const char other = sampleAt(cell + step);
        return other != own && (other != ' ' || outerEdges);
    });
    return {own == '#' ? Motif::Wall : Motif::Pit, withoutHiddenCorners(ends)};
}

QString spoken(std::string_view keyword) {
    return qtText(keyword).replace('_', ' ');
}

/// A sample room and then every situation, each a cell that takes the tile stamped on it.
class ThemeSurface : public ArtSurface {
public:
    ThemeSurface(ArtSession& session, const ArtTheme& shown)
        : theme_(shown), kit_(session.document().project()), painter_(session.sheets().sheetsOf(kit_)) {
        headings_.emplace_back(0, QObject::tr("Stamp tiles on this room, or on any cell below"));
        for (const Point cell : Box::of({boardColumns, static_cast<int>(sampleRoom.size())}).points()) {
            if (sampleAt(cell) != ' ') {
                slots_[cell] = sampleSituation(cell, theme_.outerEdges);
            }
        }
        rows_ = static_cast<int>(sampleRoom.size());
        addBlock(QObject::tr("Walls, by the sides on which they end"), Motif::Wall, Motif::Wall);
        addBlock(QObject::tr("Pits, likewise"), Motif::Pit, Motif::Pit);
        addBlock(QObject::tr("Shadows, doors and stairs"), Motif::Shadow, Motif::StairsDown);
        addBlock(QObject::tr("The party, monsters, items and fixtures"), Motif::Goal, Motif::HiddenSwitchOn);
        for (const ThemeTile& entry : theme_.tiles) {
            mapped_.emplace(entry.motif, entry.sides);
        }
    }

    Subject subject() const override { return Subject::of(theme_.id); }
    QRectF bounds() const override { return areaOf({0, -1, boardColumns - 1, rows_ - 1}); }

    bool paint(QPainter& painter, const Viewport& viewport) override {
        const Look& look = kit_.lookOf(theme_.id);
        for (const auto& [cell, situation] : slots_) {
            const bool isSample = sampleAt(cell) != ' ';
            const QRectF area = grown(viewport.toPixels(Box::at(cell)), isSample ? 0 : -1.5);
            for (const ArtTile tile :
                 {look.tileFor(Motif::Floor, {}, cell), look.tileFor(situation.first, situation.second, cell)}) {
                if (!tile.empty()) {
                    painter.drawImage(area, painter_.imageOf(tile));
                }
            }
            if (!isSample && (situation.first == Motif::Wall || situation.first == Motif::Pit)) {
                paintEnds(painter, area, situation.second);
            }
            if (mapped_.contains(situation)) {
                painter.fillRect(QRectF(area.center() - QPointF(3, 3), QSizeF(6, 6)), Qt::black);
                painter.fillRect(QRectF(area.center() - QPointF(2, 2), QSizeF(4, 4)), Qt::green);
            }
        }
        painter.setPen(theme().mutedText);
        for (const auto& [row, text] : headings_) {
            painter.drawText(viewport.toPixels(Box::at({0, row})).topLeft() - QPointF(0, 4), text);
        }
        return true;
    }

    QString describe(Point cell) const override {
        const auto slot = slots_.find(cell);
        if (slot == slots_.end()) {
            return {};
        }
        QStringList sides;
        for (std::size_t index = 0; index < keywords<Neighbour>.size(); ++index) {
            if (has(slot->second.second, static_cast<Neighbour>(index))) {
                sides << spoken(keywords<Neighbour>[index]);
            }
        }
        const auto count = std::ranges::count(theme_.tiles, slot->second, situationOf);
        return spoken(keywordOf(slot->second.first)) + (sides.isEmpty() ? "" : " (" + sides.join(", ") + ')') + ": " +
               (count > 0 ? qtText(counted(count, "tile")) : QObject::tr("not mapped"));
    }

    ArtCell artAt(Point cell) const override {
        const auto slot = slots_.find(cell);
        const auto entry =
            slot == slots_.end() ? theme_.tiles.end() : std::ranges::find(theme_.tiles, slot->second, situationOf);
        return entry == theme_.tiles.end() ? ArtCell{} : ArtCell{entry->tileset, entry->tile, entry->transform};
    }

    void apply(Project& project, const ArtStroke& stroke) const override {
        ArtTheme& edited = project.themes[indexOf(project.themes, theme_.id).value()].edit();
        // Different tiles that one stroke puts on one situation become its variants.
        std::set<Situation> struck;
        for (const Point cell : stroke.cells) {
            const auto slot = slots_.find(cell);
            const ArtCell art =
                stroke.pattern != nullptr ? patternAt(*stroke.pattern, cell - stroke.anchor) : ArtCell{};
            if (slot != slots_.end() && (stroke.pattern == nullptr || !art.empty())) {
                const bool isAgain = !struck.insert(slot->second).second;
                mapThemeTile(edited, slot->second.first, slot->second.second, art,
                             !art.empty() && (stroke.withShift || isAgain));
            }
        }
    }

private:
    static Situation situationOf(const ThemeTile& entry) { return {entry.motif, entry.sides}; }

    void addBlock(const QString& heading, Motif first, Motif last) {
        const int top = rows_ + 1;
        headings_.emplace_back(top, heading);
        int count = 0;
        for (auto index = static_cast<int>(first); index <= static_cast<int>(last); ++index) {
            for (const Sides sides : situationsOf(static_cast<Motif>(index))) {
                slots_[{count % boardColumns, top + count / boardColumns}] = {static_cast<Motif>(index), sides};
                ++count;
            }
        }
        rows_ = top + (count + boardColumns - 1) / boardColumns;
    }

    static void paintEnds(QPainter& painter, const QRectF& area, Sides sides) {
        for (std::size_t index = 0; index < neighbourSteps.size(); ++index) {
            if (has(sides, static_cast<Neighbour>(index))) {
                const Point step = neighbourSteps[index];
                const double reach = area.width() / 2 - 1.5;
                QRectF mark(0, 0, step.x == 0 ? area.width() / 2 : 3, step.y == 0 ? area.height() / 2 : 3);
                mark.moveCenter(area.center() + QPointF(step.x, step.y) * reach);
                painter.fillRect(mark, theme().warning);
            }
        }
    }

    ArtTheme theme_;
    ArtKit kit_;
    ArtPainter painter_;
    std::map<Point, Situation> slots_;
    std::set<Situation> mapped_;
    std::vector<std::pair<int, QString>> headings_;
    int rows_ = 0;
};

} // namespace

std::unique_ptr<ArtSurface> themeSurface(ArtSession& session, const ArtTheme& theme) {
    return std::make_unique<ThemeSurface>(session, theme);
}

} // namespace warren
