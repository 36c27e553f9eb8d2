#include "editor/project/part_icons.h"

#include "core/edit/parts.h"
#include "editor/drawing/socket_symbols.h"
#include "editor/drawing/template_thumbnail.h"
#include "editor/drawing/viewport.h"
#include "editor/forms/qt_text.h"
#include "editor/generation/generation_controller.h"
#include "editor/look/icons.h"
#include "editor/look/theme.h"
#include "editor/pixels/sheets.h"

#include <QPainter>

namespace warren {
namespace {

constexpr std::size_t mostRoomsInAnIcon = 150;

void paintTemplateIcon(QPainter& painter, const QRectF& area, const Project& project, const RoomTemplate& drawn) {
    paintTemplateThumbnail(painter, area, drawn, Transform::Identity, project.sockets, mapPalette());
}

} // namespace

QIcon kindIcon(SubjectKind kind) {
    return icon(kind == SubjectKind::Theme ? "art" : qtText(nounOf(kind)));
}

QIcon tilesetIcon(const Tileset& tileset) {
    return paintedIcon([tileset](QPainter& painter, const QRectF& area) {
        if (const Sheet sheet = loadSheet(tileset); sheet.image.isNull()) {
            icon("warning", &Theme::warning).paint(&painter, grown(area, -area.width() / 5).toRect());
        } else {
            painter.drawImage(area, sheet.image, (sheet.rectOf({0, 0}) | sheet.rectOf({2, 2})) & sheet.image.rect());
        }
    });
}

QIcon socketIcon(const Socket& socket) {
    return paintedIcon([socket](QPainter& painter, const QRectF& area) {
        paintSocketBadge(painter, socket, grown(area, -area.width() / 8));
    });
}

QIcon templateIcon(const std::shared_ptr<const Project>& project, std::size_t index) {
    return paintedIcon([project, index](QPainter& painter, const QRectF& area) {
        paintTemplateIcon(painter, area, *project, *project->templates[index]);
    });
}

QIcon setIcon(const std::shared_ptr<const Project>& project, std::size_t index) {
    return paintedIcon([project, index](QPainter& painter, const QRectF& area) {
        const std::vector<TemplateId>& members = project->sets[index].templates;
        if (const RoomTemplate* only = members.size() == 1 ? findById(project->templates, members[0]) : nullptr) {
            paintTemplateIcon(painter, area, *project, *only);
            return;
        }
        const double half = area.width() / 2;
        std::size_t place = 0;
        for (const QPointF corner : {QPointF(0, 0), {half, 0}, {0, half}, {half, half}}) {
            const QRectF cell = grown({corner, QSizeF(half, half)}, -half / 16);
            const RoomTemplate* drawn = place < members.size() ? findById(project->templates, members[place]) : nullptr;
            if (drawn != nullptr) {
                paintTemplateIcon(painter, cell, *project, *drawn);
            } else {
                painter.fillRect(grown(cell, -half / 8), withAlpha(theme().border, 0.5F));
            }
            ++place;
        }
    });
}

QIcon floorIcon(const GenerationController* generation, const FloorId& floor) {
    const std::shared_ptr<const Generated> shown = generation != nullptr ? generation->shown() : nullptr;
    const FloorScene* scene = shown ? shown->sceneOf(floor) : nullptr;
    return paintedIcon([shown, scene](QPainter& painter, const QRectF& area) {
        if (scene == nullptr || scene->rooms().empty() || scene->rooms().size() > mostRoomsInAnIcon) {
            kindIcon(SubjectKind::Floor).paint(&painter, grown(area, -area.width() / 6).toRect());
        } else {
            const Viewport viewport = Viewport::fitting(areaOf(scene->bounds()), area);
            for (const FloorScene::RoomEntry& room : scene->rooms()) {
                painter.fillRect(viewport.toPixels(room.bounds.grown(-1)),
                                 room.socket != nullptr ? toQColor(room.socket->colour) : theme().mutedText);
            }
        }
    });
}

} // namespace warren
