#include "editor/templates/socket_choices.h"

#include "editor/drawing/socket_symbols.h"
#include "editor/forms/qt_text.h"

#include <QPainter>

namespace warren {

std::vector<Choice> doorSocketChoices(const Project& project) {
    std::vector<Choice> choices{{"", QObject::tr("No socket")}};
    for (const Socket& socket : project.sockets) {
        QPixmap badge(48, 48);
        badge.fill(Qt::transparent);
        {
            QPainter painter(&badge);
            paintSocketBadge(painter, socket, badge.rect());
        }
        choices.push_back({socket.id.text(), qtText(socket.id), badge});
    }
    return choices;
}

} // namespace warren
