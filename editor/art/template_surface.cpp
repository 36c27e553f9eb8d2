#include "core/edit/art_edits.h"
#include "editor/art/art_surface.h"
#include "editor/forms/qt_text.h"
#include "editor/look/theme.h"

#include <QPainter>

namespace warren {
namespace {

/// The theme that the template most likely has on the current floor.
std::optional<ThemeId> likelyTheme(const Document& document, const TemplateId& drawn) {
    for (const TemplateSet& set : document.project().sets) {
        if (set.theme && std::ranges::contains(set.templates, drawn)) {
            return set.theme;
        }
    }
    return document.currentFloor() != nullptr ? document.currentFloor()->theme : std::nullopt;
}

RoomTemplate withoutHiddenLayers(RoomTemplate drawn, const ArtSession& session) {
    std::erase_if(drawn.art, [&](const ArtLayer& layer) { return session.isHidden(layer); });
    return drawn;
}

class TemplateSurface : public ArtSurface {
public:
    TemplateSurface(ArtSession& session, const RoomTemplate& drawn)
        : session_(session), drawn_(drawn), view_(session.document().project(), withoutHiddenLayers(drawn, session),
                                                  likelyTheme(session.document(), drawn.id), session.sheets()) {}

    Subject subject() const override { return Subject::of(drawn_.id); }
    QRectF bounds() const override { return areaOf(drawn_.tiles.box()); }

    bool paint(QPainter& painter, const Viewport& viewport) override {
        const bool isWhole = view_.paint(painter, viewport, QDeadlineTimer(std::chrono::milliseconds(40)));
        // The art shows every door as wall, so this is all that says where one may open.
        painter.setPen(QPen(mapPalette().door, 2, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        for (const DoorLine& line : drawn_.doors.lines) {
            painter.drawRect(grown(viewport.toPixels(line.tiles()), -1.5));
        }
        return isWhole;
    }

    QString describe(Point cell) const override {
        const ArtCell art = artAt(cell);
        const QString place = QString("(%1, %2)").arg(cell.x).arg(cell.y);
        return art.empty() ? place
                           : place + QString(" %1, %2 of ").arg(art.tile.x).arg(art.tile.y) + qtText(art.tileset);
    }

    ArtCell artAt(Point cell) const override {
        return session_.layer() < drawn_.art.size() ? drawn_.art[session_.layer()].cells.at(cell) : ArtCell{};
    }

    std::vector<Point> regionAt(Point cell) const override { return artRegion(drawn_, session_.layer(), cell); }

    void apply(Project& project, const ArtStroke& stroke) const override {
        if (session_.layer() < drawn_.art.size() && session_.isHidden(drawn_.art[session_.layer()])) {
            session_.workbench().notify(QObject::tr("This layer is hidden. Tick it to paint on it."));
            return;
        }
        RoomTemplate& room = project.templates[indexOf(project.templates, drawn_.id).value()].edit();
        if (stroke.pattern != nullptr) {
            paintArt(room, session_.layer(), stroke.cells, *stroke.pattern, stroke.anchor);
        } else {
            eraseArt(room, session_.layer(), stroke.cells);
        }
    }

private:
    ArtSession& session_;
    RoomTemplate drawn_;
    ArtView view_;
};

} // namespace

std::unique_ptr<ArtSurface> templateSurface(ArtSession& session, const RoomTemplate& drawn) {
    return std::make_unique<TemplateSurface>(session, drawn);
}

} // namespace warren
