#include "editor/panels/properties_panel.h"

#include <QScrollArea>
#include <QVBoxLayout>

#include <set>

namespace warren {
namespace {

std::set<std::optional<SubjectKind>> inspectedKinds(Workbench& workbench) {
    std::set<std::optional<SubjectKind>> kinds;
    for (const Subject& subject : workbench.document().selection().subjects) {
        kinds.insert(subject.kind);
    }
    if (kinds.empty()) {
        const Page* page = workbench.currentPage();
        const Document& document = workbench.document();
        const bool hasSubject =
            page != nullptr && (page->edits == SubjectKind::Template ? document.currentTemplate() != nullptr
                                                                     : document.currentFloor() != nullptr);
        kinds.insert(hasSubject && !document.selection().isProject ? page->edits : std::nullopt);
    }
    return kinds;
}

} // namespace

void installPropertiesPanel(Workbench& workbench) {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 0, 4);
    column->setSpacing(0);
    for (const PropertiesSection& section : workbench.properties()) {
        column->addWidget(section.widget);
    }
    column->addStretch(1);

    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidget(content);
    const auto showSections = [&workbench] {
        const auto kinds = inspectedKinds(workbench);
        for (const PropertiesSection& section : workbench.properties()) {
            section.widget->setVisible(kinds.contains(section.kind));
        }
    };
    QObject::connect(&workbench.document(), &Document::selectionChanged, scroll, showSections);
    QObject::connect(&workbench, &Workbench::pageChanged, scroll, showSections);
    showSections();
    workbench.addPanel({.id = "properties", .title = "Properties", .widget = scroll, .share = 2});
}

} // namespace warren
