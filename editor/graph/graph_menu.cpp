#include "editor/graph/graph_menu.h"

#include "editor/fixtures/fixture_forms.h"
#include "editor/fixtures/fixture_presets.h"
#include "editor/forms/qt_text.h"
#include "editor/graph/graph_properties.h"

#include <QMenu>

namespace warren {
namespace {

void addChoiceMenu(QMenu& menu, Document& document, const ChoiceProperty& choice) {
    QMenu* submenu = menu.addMenu(choice.property.label);
    const std::vector<std::string> values = choice.property.read();
    for (const Choice& entry : choice.choices()) {
        QAction* action = submenu->addAction(plainMenuText(entry.text));
        action->setCheckable(true);
        action->setChecked(std::ranges::count(values, entry.value) == std::ssize(values));
        QObject::connect(action, &QAction::triggered, &document, [&document, property = choice.property, entry] {
            Project project = document.committed();
            property.write(project, entry.value);
            document.apply(QObject::tr("Change %1").arg(property.label), std::move(project));
        });
    }
}

} // namespace

void fillGraphMenu(QMenu& menu, Workbench& workbench, GraphSession& session) {
    const auto addGroup = [&](std::initializer_list<const char*> ids) {
        for (const char* id : ids) {
            QAction* action = workbench.actions().find(id);
            if (action != nullptr && action->isEnabled()) {
                menu.addAction(action);
            }
        }
        menu.addSeparator();
    };
    const GraphPart part = session.selected();
    if (part.connections.empty()) {
        addGroup({"graph.openTemplate", "graph.addRoom", "graph.connect"});
    }
    if (!part.rooms.empty()) {
        addChoiceMenu(menu, session.document(), roomSetProperty(session));
        if (workbench.actions().find("fixtures.choose")->isEnabled()) {
            fillAddFixtureMenu(*menu.addMenu(QObject::tr("Add Fixture")), workbench.actions());
        }
        addGroup({"graph.start", "graph.goal"});
    }
    if (!part.connections.empty()) {
        addChoiceMenu(menu, session.document(), doorKindProperty(session));
        addChoiceMenu(menu, session.document(), corridorProperty(session));
        addChoiceMenu(menu, session.document(), compassProperty(session));
        addGroup({"graph.reverse"});
    }
    addGroup({"edit.cut", "edit.copy", "edit.paste", "edit.duplicate", "edit.rename", "edit.delete"});
    if (part.empty()) {
        addGroup({"edit.selectAll", "graph.arrange"});
    }
}

} // namespace warren
