#include "editor/templates/socket_choices.h"

#include "editor/forms/qt_text.h"
#include "editor/project/part_icons.h"

namespace warren {

std::vector<Choice> doorSocketChoices(const Project& project) {
    std::vector<Choice> choices{{"", QObject::tr("No socket")}};
    for (const Socket& socket : project.sockets) {
        choices.push_back({socket.id.text(), qtText(socket.id), socketIcon(socket)});
    }
    return choices;
}

} // namespace warren
